package finding

// A Severity says how much a finding matters.
type Severity int

// The severities. A Note is worth knowing, and is no fault.
const (
	Note Severity = iota
	Poor
	Broken
)

func (s Severity) String() string { return [...]string{"note", "poor", "broken"}[s] }

// Health is the worst Severity among some findings.
type Health Severity

// Good is the health of only notes, or of no findings at all.
const Good = Health(Note)

func (h Health) String() string {
	if h == Good {
		return "good"
	}
	return Severity(h).String()
}
