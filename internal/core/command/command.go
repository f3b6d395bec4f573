// Package command is the form that every request from the browser takes: a name,
// a struct of arguments and a struct in reply, both as JSON. The types in
// web/src/common/generated.ts are made from the tables of commands.
package command

import (
	"errors"
	"io"
	"reflect"

	"github.com/steplab/steplab/internal/core/plainjson"
)

// None stands for no arguments, or for no reply.
type None struct{}

// A Command acts on some state, of type S.
type Command[S any] struct {
	Args, Reply reflect.Type
	run         func(state S, args string) (any, error)
}

// Of makes a command of a function.
func Of[S, Args, Reply any](f func(S, Args) (Reply, error)) Command[S] {
	return Command[S]{reflect.TypeFor[Args](), reflect.TypeFor[Reply](), func(state S, text string) (any, error) {
		var args Args
		if err := plainjson.Read(text, &args); err != nil {
			return nil, err
		}
		return f(state, args)
	}}
}

// A Table holds commands by name.
type Table[S any] map[string]Command[S]

// A Runner carries out a command by its name, and writes its reply if it has one.
type Runner func(name, args string, out io.Writer) error

// Before returns a runner of the table's commands, which leaves any others to next.
func (t Table[S]) Before(state S, next Runner) Runner {
	return func(name, args string, out io.Writer) error {
		if _, own := t[name]; own {
			return t.Run(state, name, args, out)
		}
		return next(name, args, out)
	}
}

// Run carries out a command, and writes its reply if it has one.
func (t Table[S]) Run(state S, name, args string, out io.Writer) error {
	c, known := t[name]
	if !known {
		return errors.New("unknown command")
	}
	reply, err := c.run(state, args)
	if err != nil || c.Reply == reflect.TypeFor[None]() {
		return err
	}
	return plainjson.Write(out, reply)
}
