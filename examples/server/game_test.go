package main

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/steplab/steplab/timestep"
)

func start(t *testing.T) (*game, *strings.Builder) {
	t.Helper()
	logged := new(strings.Builder)
	g, err := newGame(timestep.Hz(30), log.New(logged, "", 0))
	if err != nil {
		t.Fatal(err)
	}
	return g, logged
}

func get(t *testing.T, g *game) (s state) {
	t.Helper()
	reply := httptest.NewRecorder()
	g.routes().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/state", nil))
	if err := json.Unmarshal(reply.Body.Bytes(), &s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAMinuteIs1800Steps(t *testing.T) {
	// The clock in here moves only when every goroutine sleeps.
	synctest.Test(t, func(t *testing.T) {
		g, _ := start(t)
		ctx, stop := context.WithCancel(t.Context())
		go g.run(ctx)
		time.Sleep(time.Minute)
		synctest.Wait()
		if got := get(t, g); got != (state{Step: 1800, GameTimeMs: 60_000}) {
			t.Errorf("got %+v", got)
		}
		stop()
		time.Sleep(time.Second)
	})
}

func TestAShortStallIsCaughtUpWithoutSleeping(t *testing.T) {
	g, logged := start(t)
	waits := []time.Duration{g.advance(400 * time.Millisecond), g.advance(0), g.advance(0)}
	if got := get(t, g); got.Step != 12 || !slices.Equal(waits, []time.Duration{0, 0, 33_333_334}) || logged.Len() > 0 {
		t.Errorf("got %+v, waits %v, log %q", got, waits, logged)
	}
}

func TestALongStallIsDroppedAndTheNumbersGoOn(t *testing.T) {
	g, logged := start(t)
	g.advance(g.advance(10 * time.Second))
	if got := get(t, g); got != (state{Step: 6, GameTimeMs: 200}) || !strings.Contains(logged.String(), "dropped 9.833s") {
		t.Errorf("got %+v, log %q", got, logged)
	}
}

func TestAFloodOfPressesIsOneJump(t *testing.T) {
	g, _ := start(t)
	for range 100 {
		g.routes().ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/jump", nil))
	}
	jumps, wait := 0, g.advance(0)
	for range 120 {
		grounded := get(t, g).HeightM == 0
		wait = g.advance(wait)
		if grounded && get(t, g).HeightM > 0 {
			jumps++
		}
	}
	if jumps != 1 {
		t.Errorf("%d jumps", jumps)
	}
}
