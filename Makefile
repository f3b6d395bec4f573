PORT ?= 8080
GOLANGCI := .tools/golangci-lint-v2.15.0/golangci-lint

# Fused multiply-add would make Box2D's results on arm64 differ from those in wasm.
EXACT := -gcflags=all=-d=fmahash=qn

# Packages whose tests also run as wasm: all that go into the browser programs.
WASM_PACKAGES := ./timestep ./sim ./internal/loop ./internal/lab/... ./internal/words ./internal/still ./internal/plainjson ./internal/page ./internal/drill ./internal/check ./internal/view/...

BROWSER_PACKAGES := firefox-esr webkit2gtk-driver xvfb qemu-user
LANGUAGE_PACKAGES := mono-mcs g++ rustc python3 lua5.4
ENGINE_PACKAGES := g++ libbullet-dev godot3-server

.PHONY: run build tools test test-go test-wasm test-web test-browsers test-languages test-engines dist bench soak lint format clean

run: build
	@dist/steplab serve --port $(PORT)

tools:
	@scripts/need-tools

node_modules/.package-lock.json: package-lock.json | tools
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

build: node_modules/.package-lock.json
	go build $(EXACT) -trimpath -o dist/steplab ./cmd/steplab
	scripts/ts scripts/build-site.ts

dist: build
	scripts/ts scripts/dist.ts

test: test-go test-wasm test-web

test-go: node_modules/.package-lock.json
	STEPLAB_REQUIRE_PEERS=1 go test $(EXACT) ./...

test-wasm: | tools
	scripts/test-wasm -short -p 1 $(WASM_PACKAGES)

test-web: dist
	chromium=$$(scripts/find-chromium) && CHROMIUM="$$chromium" npx playwright test

test-browsers: build
	@{ command -v firefox-esr && command -v WebKitWebDriver && command -v Xvfb && command -v qemu-aarch64; } >/dev/null \
		|| scripts/apt-install $(BROWSER_PACKAGES) \
		|| { echo "Install these Debian packages first: $(BROWSER_PACKAGES)" >&2; exit 1; }
	scripts/ts scripts/test-browsers.ts

test-languages: | tools
	@{ command -v mcs && command -v mono && command -v g++ && command -v rustc && command -v python3 && command -v lua5.4; } >/dev/null \
		|| scripts/apt-install $(LANGUAGE_PACKAGES) \
		|| { echo "Install these Debian packages first: $(LANGUAGE_PACKAGES)" >&2; exit 1; }
	STEPLAB_ALL_LANGUAGES=1 go test -count=1 ./internal/listing

test-engines: | tools
	@{ command -v g++ && test -d /usr/include/bullet && command -v godot3-server; } >/dev/null \
		|| scripts/apt-install $(ENGINE_PACKAGES) \
		|| { echo "Install these Debian packages first: $(ENGINE_PACKAGES)" >&2; exit 1; }
	STEPLAB_NATIVE_ENGINES=1 go test $(EXACT) -count=1 -v -run RealBuild ./internal/loop

bench: build
	scripts/ts scripts/bench.ts

soak: build
	scripts/ts scripts/soak.ts

$(GOLANGCI): | tools
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

lint: node_modules/.package-lock.json $(GOLANGCI)
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./...
	$(GOLANGCI) run
	GOOS=js GOARCH=wasm $(GOLANGCI) run
	npx biome ci --error-on-warnings
	npx tsc

format: node_modules/.package-lock.json
	go fmt ./...
	go test ./internal/rules -run IsCurrent -update
	npx biome check --write

clean:
	rm -rf dist .tools test-results
