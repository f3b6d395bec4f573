package page

import "github.com/steplab/steplab/internal/lesson/drill"

// drillArgs names a drill and a try at it. With an Answer, that is marked too.
type drillArgs struct {
	ID        string `json:"id"`
	Try, Seed int
	Answer    *string
}

// A Drill is a question, and what became of an answer: a Result, or else why it was Unreadable.
type Drill struct {
	drill.Question
	drill.Result
	Unreadable string
}

// runDrill needs no open lab.
func runDrill(_ *Page, a drillArgs) (d Drill, err error) {
	d.Question, err = drill.Ask(a.ID, a.Try, uint64(max(a.Seed, 0)))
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
