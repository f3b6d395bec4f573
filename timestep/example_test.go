package timestep_test

import (
	"encoding/json"
	"fmt"
	"log"
	"time"

	"github.com/steplab/steplab/timestep"
)

// A ball moves at 100 m/s. However uneven the frames, it is stepped by 20 ms and
// drawn between its last two positions.
func Example() {
	step := timestep.Every(20 * time.Millisecond)
	acc, err := timestep.New(timestep.Config{Step: step, MaxSteps: 5})
	if err != nil {
		log.Fatal(err)
	}
	var x timestep.Pair[float64]
	for _, elapsed := range []time.Duration{7 * time.Millisecond, 48 * time.Millisecond, time.Second} {
		frame := acc.Advance(elapsed)
		for range frame.Steps {
			x.Push(x.Current + 100*step.Seconds())
		}
		fmt.Printf("%v: %d steps, alpha %.2f, drawn at %.1f m, dropped %v\n",
			elapsed, frame.Steps, frame.Alpha, x.Blend(frame.Alpha, timestep.Lerp), frame.Dropped)
	}
	// Output:
	// 7ms: 0 steps, alpha 0.35, drawn at 0.0 m, dropped 0s
	// 48ms: 2 steps, alpha 0.75, drawn at 3.5 m, dropped 0s
	// 1s: 5 steps, alpha 0.75, drawn at 13.5 m, dropped 900ms
}

func ExampleHz() {
	fmt.Println(timestep.Hz(60).Count(5*time.Second), "steps")
	fmt.Println(timestep.Every(16666667).Count(5*time.Second), "steps, with a rounded duration")
	// Output:
	// 300 steps
	// 299 steps, with a rounded duration
}

func ExampleAccumulator_Ledger() {
	acc, err := timestep.New(timestep.Config{Step: timestep.Hz(50), MaxElapsed: 250 * time.Millisecond})
	if err != nil {
		log.Fatal(err)
	}
	acc.Advance(time.Second)
	fmt.Printf("%+v\n", acc.Ledger())
	// Output: {Real:1s Simulated:240ms Waiting:10ms Dropped:750ms}
}

func ExampleLatch() {
	var jump timestep.Latch
	jump.Set(true)  // pressed in a frame that runs no step
	jump.Set(false) // released in a frame that runs two
	fmt.Println(jump.Take().Pressed, jump.Take().Pressed)
	// Output: true false
}

func ExampleLatch_afterAPause() {
	var jump timestep.Latch
	for range 10 {
		jump.Set(true)
		jump.Set(false)
	}
	unwanted := 0
	for jump.Take().Pressed {
		unwanted++
	}
	fmt.Println(unwanted, jump.Take().Pressed)
	// Output: 10 false
}

func ExampleSmoother() {
	smoother, err := timestep.NewSmoother(timestep.Hz(50))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(smoother.Smooth(20100*time.Microsecond), smoother.Smooth(19850*time.Microsecond))
	// Output: 20ms 20ms
}

// A stall of 10 s meets the clamp once, and noisy frames run one step each.
func ExampleAccumulator_AdvanceSmoothed() {
	acc, err := timestep.New(timestep.Config{Step: timestep.Hz(60), MaxElapsed: 250 * time.Millisecond})
	if err != nil {
		log.Fatal(err)
	}
	smoother, err := timestep.NewSmoother(timestep.Hz(60))
	if err != nil {
		log.Fatal(err)
	}
	const early, late = 16500 * time.Microsecond, 16800 * time.Microsecond
	var steps []int
	for _, elapsed := range []time.Duration{early, 10 * time.Second, late, early, late} {
		steps = append(steps, acc.AdvanceSmoothed(smoother, elapsed).Steps)
	}
	fmt.Println(steps, "dropped", acc.Ledger().Dropped)
	// Output: [1 15 1 1 1] dropped 9.75s
}

func ExampleAccumulator_EachStep() {
	acc, err := timestep.New(timestep.Config{Step: timestep.Hz(50)})
	if err != nil {
		log.Fatal(err)
	}
	for _, elapsed := range []time.Duration{20 * time.Millisecond, 65 * time.Millisecond} {
		acc.Advance(elapsed)
		for number, gameTime := range acc.EachStep() {
			fmt.Println("step", number, "ends at", gameTime)
		}
		fmt.Println("sleep", acc.UntilNextStep())
	}
	// Output:
	// step 1 ends at 20ms
	// sleep 20ms
	// step 2 ends at 40ms
	// step 3 ends at 60ms
	// step 4 ends at 80ms
	// sleep 15ms
}

func ExampleAccumulator_DropBacklog() {
	acc, err := timestep.New(timestep.Config{Step: timestep.Hz(50), MaxSteps: 5, Excess: timestep.Keep})
	if err != nil {
		log.Fatal(err)
	}
	acc.Advance(3005 * time.Millisecond)
	if acc.Ledger().Waiting > time.Second {
		fmt.Println("gave up on", acc.DropBacklog())
	}
	fmt.Printf("%+v\n", acc.Ledger())
	// Output:
	// gave up on 2.9s
	// {Real:3.005s Simulated:100ms Waiting:5ms Dropped:2.9s}
}

// Game time stays right when the step changes.
func ExampleAccumulator_Configure() {
	acc, err := timestep.New(timestep.Config{Step: timestep.Hz(60)})
	if err != nil {
		log.Fatal(err)
	}
	acc.Advance(70 * time.Millisecond)
	if err := acc.Configure(timestep.Config{Step: timestep.Hz(30)}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(acc.Steps(), "steps in", acc.Ledger().Simulated.Round(time.Millisecond))
	// Output: 4 steps in 67ms
}

func ExampleConfig_saved() {
	config := timestep.Config{Step: timestep.Rate(60000, 1001*time.Second), MaxSteps: 5}
	saved, err := json.Marshal(config)
	if err != nil {
		log.Fatal(err)
	}
	var loaded timestep.Config
	if err := json.Unmarshal(saved, &loaded); err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(saved), loaded == config)
	// Output: {"Step":"60000/1001Hz","MaxSteps":5,"Excess":0,"MaxElapsed":0} true
}
