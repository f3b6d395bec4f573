package page

// Gaps holds how far apart two worlds were at their latest steps.
type Gaps struct {
	Steps  []int64
	Metres []float64
}

func (p *Page) gaps(a struct{ Index int }) (g Gaps) {
	if a.Index >= 0 && a.Index < len(p.player.SyncChecks) {
		gaps := &p.player.SyncChecks[a.Index].Gaps
		for i := gaps.First(); i < gaps.Count(); i++ {
			g.Steps, g.Metres = append(g.Steps, gaps.At(i).Step), append(g.Metres, gaps.At(i).Metres)
		}
	}
	return g
}
