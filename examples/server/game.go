package main

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"sync"
	"time"

	"github.com/steplab/steplab/timestep"
)

const (
	gravity   = 10 // m/s²
	jumpSpeed = 5  // m/s
	// mostBehind is the longest stall to catch up with. After a longer one,
	// players would rather go on from now than watch the game fast-forward.
	mostBehind = time.Second
)

// A state is what a client is told.
type state struct {
	Step       int64   `json:"step"`
	GameTimeMs int64   `json:"game_time_ms"`
	HeightM    float64 `json:"height_m"`
}

// A game is one player who can jump.
type game struct {
	log *log.Logger

	// The types of timestep are not safe for concurrent use, and each request has its own goroutine.
	mutex sync.Mutex
	acc   *timestep.Accumulator
	jump  timestep.Latch
	state state
	speed float64
}

func newGame(step timestep.Step, logger *log.Logger) (*game, error) {
	// Keep loses no step to a short stall, and the cap lets requests in while the game catches up.
	acc, err := timestep.New(timestep.Config{Step: step, MaxSteps: 5, Excess: timestep.Keep})
	if err != nil {
		return nil, err
	}
	return &game{log: logger, acc: acc}, nil
}

// run is the only part that reads a clock.
func (g *game) run(ctx context.Context) {
	for last := time.Now(); ctx.Err() == nil; {
		now := time.Now()
		wait := g.advance(now.Sub(last))
		last = now
		// The wait counts from now, and the steps have used some of it.
		time.Sleep(wait - time.Since(now))
	}
}

// advance runs the steps that are due, and returns how long it is until the next.
func (g *game) advance(elapsed time.Duration) time.Duration {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.acc.Advance(elapsed)
	for number, gameTime := range g.acc.EachStep() {
		g.step(g.acc.Config().Step.Seconds())
		g.state.Step, g.state.GameTimeMs = number, gameTime.Milliseconds()
	}
	if g.acc.UntilNextStep() == 0 && g.acc.Ledger().Waiting > mostBehind {
		g.log.Printf("too far behind at step %d: dropped %v", g.acc.Steps(), g.acc.DropBacklog().Round(time.Millisecond))
	}
	return g.acc.UntilNextStep()
}

func (g *game) step(dt float64) {
	if g.jump.Take().Pressed && g.state.HeightM == 0 {
		g.speed = jumpSpeed
	}
	g.state.HeightM += g.speed * dt
	g.speed -= gravity * dt
	if g.state.HeightM <= 0 {
		g.state.HeightM, g.speed = 0, 0
	}
}

func (g *game) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /jump", func(w http.ResponseWriter, _ *http.Request) {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		// A Latch queues without limit, so start afresh: a client gets one press a step, however many it sends.
		g.jump = timestep.Latch{}
		g.jump.Set(true)
		g.jump.Set(false)
		w.WriteHeader(http.StatusNoContent)
	})
	mux.HandleFunc("GET /state", func(w http.ResponseWriter, _ *http.Request) {
		g.mutex.Lock()
		now := g.state
		g.mutex.Unlock()
		w.Header().Set("Content-Type", "application/json")
		if err := json.NewEncoder(w).Encode(now); err != nil {
			g.log.Print(err)
		}
	})
	return mux
}
