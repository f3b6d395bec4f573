PORT ?= 8080
PREFIX ?= $(HOME)/.local
GOLANGCI := .tools/golangci-lint-v2.15.0/golangci-lint
ACTIONLINT := .tools/actionlint-v1.7.12/actionlint

PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
HOST = $(shell go env GOHOSTOS)-$(shell go env GOHOSTARCH)
EXE = $(if $(filter windows-%,$(HOST)),.exe)

# Fused multiply-add would make Box2D's results on arm64 differ from those in wasm.
EXACT := -gcflags=all=-d=fmahash=qn

# Packages whose tests also run as wasm: those whose arithmetic must agree with the command's, and the WebGL painter.
WASM_PACKAGES := ./timestep ./sim $(addprefix ./internal/,core/loop core/lab core/recording core/plainjson figure/page figure/view/... check)

BROWSER_PACKAGES := firefox-esr webkit2gtk-driver xvfb qemu-user
LANGUAGE_PACKAGES := mono-mcs g++ rustc python3 lua5.4
ENGINE_PACKAGES := g++ libbullet-dev godot3-server

.PHONY: run article build pack install tools test test-go test-wasm test-unit test-web test-install test-browsers test-languages test-engines dist bench soak lint format clean

run: build
	@dist/steplab serve --port $(PORT)

article: build
	dist/steplab site --out examples/article/steplab
	@dist/steplab serve --dir examples/article --port $(PORT)

tools:
	@scripts/need-tools

node_modules/.package-lock.json: package-lock.json | tools
	npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error

build: node_modules/.package-lock.json
	go build $(EXACT) -trimpath -o dist/steplab ./cmd/steplab
	scripts/ts scripts/build-site.ts

# The zip, the tarball and this machine's binary: all of dist that needs no cross-compiling.
pack: build
	scripts/ts scripts/dist.ts
	scripts/ts scripts/binaries.ts $(HOST)

dist: pack
	scripts/ts scripts/binaries.ts $(PLATFORMS)

install: pack
	@scripts/install dist/steplab-$(HOST)$(EXE) "$(DESTDIR)$(PREFIX)/bin/steplab$(EXE)"

test: test-go test-wasm test-unit test-web

test-go: node_modules/.package-lock.json
	STEPLAB_REQUIRE_PEERS=1 go test $(EXACT) ./...

test-wasm: | tools
	scripts/test-wasm -short -p 1 $(WASM_PACKAGES)

test-unit: build
	npx vitest run

test-web: build
	chromium=$$(scripts/find-chromium) && CHROMIUM="$$chromium" npx playwright test

test-install: dist
	@test "$$(uname)" != Linux || command -v qemu-aarch64 >/dev/null \
		|| scripts/apt-install qemu-user \
		|| { echo "Install this Debian package first: qemu-user" >&2; exit 1; }
	chromium=$$(scripts/find-chromium) && CHROMIUM="$$chromium" npx playwright test --config web/install-tests

test-browsers: build
	@{ command -v firefox-esr && command -v WebKitWebDriver && command -v Xvfb && command -v qemu-aarch64; } >/dev/null \
		|| scripts/apt-install $(BROWSER_PACKAGES) \
		|| { echo "Install these Debian packages first: $(BROWSER_PACKAGES)" >&2; exit 1; }
	scripts/ts scripts/test-browsers.ts

test-languages: | tools
	@{ command -v mcs && command -v mono && command -v g++ && command -v rustc && command -v python3 && command -v lua5.4; } >/dev/null \
		|| scripts/apt-install $(LANGUAGE_PACKAGES) \
		|| { echo "Install these Debian packages first: $(LANGUAGE_PACKAGES)" >&2; exit 1; }
	STEPLAB_ALL_LANGUAGES=1 go test -count=1 ./internal/check/listing

test-engines: node_modules/.package-lock.json
	@{ command -v g++ && test -d /usr/include/bullet && command -v godot3-server; } >/dev/null \
		|| scripts/apt-install $(ENGINE_PACKAGES) \
		|| { echo "Install these Debian packages first: $(ENGINE_PACKAGES)" >&2; exit 1; }
	STEPLAB_NATIVE_ENGINES=1 go test $(EXACT) -count=1 -v -run RealBuild ./internal/core/loop
	scripts/ts scripts/test-godot-log.ts

bench: build
	scripts/ts scripts/bench.ts

soak: build
	scripts/ts scripts/soak.ts

$(GOLANGCI): | tools
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(ACTIONLINT): | tools
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

lint: node_modules/.package-lock.json $(GOLANGCI) $(ACTIONLINT)
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./...
	$(GOLANGCI) run
	GOOS=js GOARCH=wasm $(GOLANGCI) run
	npx biome ci --error-on-warnings
	npx tsc
	$(ACTIONLINT) .github/workflows/*.yml

format: node_modules/.package-lock.json
	go fmt ./...
	go test ./internal/rules -run IsCurrent -update
	npx biome check --write

clean:
	rm -rf dist .tools test-results
