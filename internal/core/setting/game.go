package setting

import (
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// Code returns the game code that the lane with the given index runs. A scene that has none ignores the lane's.
func (s Settings) Code(index int) sim.Code {
	if !s.Scene.Coded {
		return sim.Code{}
	}
	return s.Lanes[index].Code
}

// Subject returns the mistake that a lane is there to show: its own, or else another lane's, whose right form it has.
func (s Settings) Subject(index int) sim.Mistake {
	mistake := s.Code(index).Mistake
	for i := 0; i < len(s.Lanes) && mistake == sim.NoMistake; i++ {
		mistake = s.Code(i).Mistake
	}
	return mistake
}

// Uses reports whether a setting has any effect on the lane with the given index, in this scene.
func (s Settings) Uses(index int, key string) bool {
	return s.Lanes[index].Uses(key) && (s.Scene.Coded || !Table.Find(key).OfGame)
}

// CodeHint warns of game code that was given for a scene with none. It is valid, so nothing else says so.
func CodeHint(s Settings) words.Message {
	for _, d := range Table {
		if d.OfGame && !s.Scene.Coded && s.Text(d.Key) != d.Default {
			return words.New("problem.noGameCode", "key", d.Key)
		}
	}
	return words.Message{}
}
