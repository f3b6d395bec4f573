package drill

import "github.com/steplab/steplab/internal/core/command"

// Commands lists what the lesson's page can ask for.
var Commands = command.Table[command.None]{"drill": command.Of(run)}

// args names a drill and a try at it. With an Answer, that is marked too.
type args struct {
	ID        string `json:"id"`
	Try, Seed int
	Answer    *string
}

// A Drill is a question, and what became of an answer: a Result, or else why it was Unreadable.
type Drill struct {
	Question
	Result
	Unreadable string
}

func run(_ command.None, a args) (d Drill, err error) {
	d.Question, err = Ask(a.ID, a.Try, uint64(max(a.Seed, 0)))
	if err != nil || a.Answer == nil {
		return d, err
	}
	var unreadable error
	d.Result, unreadable = d.Mark(*a.Answer)
	if unreadable != nil {
		d.Unreadable = unreadable.Error()
	}
	return d, nil
}
