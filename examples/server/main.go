// Server is a game server that steps 30 times a second, and sleeps in between.
//
//	go run ./examples/server
//	curl -X POST http://127.0.0.1:8030/jump
//	curl http://127.0.0.1:8030/state
package main

import (
	"context"
	"flag"
	"log"
	"net"
	"net/http"
	"time"

	"github.com/steplab/steplab/timestep"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8030", "where to listen")
	step := timestep.Hz(30)
	flag.TextVar(&step, "step", step, "the length of a step, such as 50ms or 60Hz")
	flag.Parse()

	g, err := newGame(step, log.Default())
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("stepping at %v; see http://%s/state", step, listener.Addr())
	go g.run(context.Background())
	server := http.Server{Handler: g.routes(), ReadHeaderTimeout: 5 * time.Second}
	log.Fatal(server.Serve(listener))
}
