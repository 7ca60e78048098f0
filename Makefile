# `make run`, `make test`, `make dist` and `make bench` install what they are missing. See README.md.

TOOLS ?= $(or $(PLANARIUM_TOOLS),$(or $(XDG_CACHE_HOME),$(HOME)/.cache)/planarium)
export PLANARIUM_TOOLS := $(TOOLS)
export PATH := $(TOOLS)/toolchain/bin:$(TOOLS)/cargo/bin:$(PATH)
# Any shell but the default makes macOS's old make look commands up in the PATH above.
SHELL := /bin/bash
# Cargo counts its own jobs.
unexport MAKEFLAGS MFLAGS
export RUSTC_WRAPPER ?= $(CURDIR)/tools/rustc-wrapper

PORT ?= 5173
# `quick` builds the page's modules in seconds, but large and slow.
PROFILE ?= web
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
GENERATED := web/src/generated
MODULE := $(GENERATED)/wasm/engines_bg.wasm.xz
TYPES := $(GENERATED)/example-kits.ts
AGENTS := $(GENERATED)/agents/agents_bg.wasm
RUST_SOURCES := Cargo.toml Cargo.lock .cargo/config.toml $(shell find core wasm tools/pack examples -type f -not -path '*/tests/*' \
	-not -path 'core/cli/*' -not -path 'examples/deck/*' -not -path 'examples/games/*' -not -name expected.toml)
NPX := cd web && npx

.PHONY: run dev test test-programs test-rest test-rust test-web test-browser lint lint-rust lint-web
.PHONY: test-packages dist package library site command modules clean rust-tools node-tools browser
.PHONY: bench bench-agents bench-city bench-course bench-planner bench-scene bench-search bench-solver bench-spy bench-units
.PHONY: test-access test-firefox audit fuzz soak try-limits bench-growth

run: site
	$(NPX) vite preview --host 127.0.0.1 --port $(PORT)

# Reloads the page as its TypeScript changes.
dev: modules node-tools
	$(NPX) vite --host 127.0.0.1 --port $(PORT)

# In parallel, since linking the modules keeps only one core busy, and the browser's tests often wait.
test: rust-tools browser
	$(MAKE) -j2 package test-programs
	$(MAKE) -j2 test-browser test-rest

test-programs: $(TYPES)
	cargo test --locked --no-run

# It yields to the browser's tests, which have time limits.
test-rest:
	nice $(MAKE) -j2 lint test-rust test-web

test-rust: $(TYPES)
	cargo test --locked

test-web: modules node-tools
	$(NPX) vitest run

# It takes the site, the package and the command as they were last built.
test-browser: browser
	cd web && node --test package/sfhrp.test.js
	cd web && PLANARIUM_COMMAND="$(TARGET)/debug/planarium" npx playwright test

# Installs the crates, the command and the package as a user would. It builds everything again, several times.
test-packages: rust-tools node-tools
	tools/test-packages

# axe on every view, and the main tasks by keyboard and by touch. Like the next, it takes the site as it was last built.
test-access: browser
	cd web && PLANARIUM_COMMAND="$(TARGET)/debug/planarium" npx playwright test --config sweeps/access.config.js

test-firefox: node-tools
	@tools/setup firefox
	cd web/sweeps/firefox && npm ci --loglevel=error
	cd web && mkdir -p test-results && PLANARIUM_COMMAND="$(TARGET)/debug/planarium" node sweeps/firefox/flows.js

# Needs the network.
audit:
	@tools/setup audit
	@PATH="$$PATH:$(TOOLS)/audit/bin" tools/audit

# FUZZ_SECONDS is for each target. TARGETS picks some, and SEED another soak. See docs/reliability.md.
fuzz:
	@tools/setup fuzz
	fuzz/run $(or $(FUZZ_SECONDS),600) $(TARGETS)

soak: rust-tools
	cargo test --locked --test soak -- --ignored --nocapture

try-limits: command
	tools/try-limits dist/bin/planarium

lint: lint-rust lint-web

lint-rust: rust-tools
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings

lint-web: modules $(AGENTS) node-tools
	$(NPX) prettier --check --config .prettierrc.json . '../examples/games/**/*.js'
	$(NPX) eslint --max-warnings 0 .
	web/node_modules/.bin/eslint --max-warnings 0 --config web/eslint.config.js examples/games
	$(NPX) tsc
	$(NPX) tsc -p src/offline/worker
	$(NPX) tsc -p package --noEmit

dist: package command

# From a copy without the script that builds it from git, of which npm would warn.
package: site library
	rm -rf dist/stage && mkdir -p dist/stage/dist
	cp package.json README.md LICENSE-* dist/stage && cp -R dist/npm dist/site dist/stage/dist
	cd dist/stage && npm pkg delete scripts && npm pack --silent --pack-destination ..
	rm -r dist/stage

library: modules $(AGENTS) node-tools
	$(NPX) vite build --config package/vite.config.js
	$(NPX) tsc -p package
	@# Of the page's declarations, the package's own refer only to those of the agents.
	rm -r dist/npm/types/src
	mkdir -p dist/npm/types/src/generated/agents
	cp $(dir $(AGENTS))agents.d.ts dist/npm/types/src/generated/agents

site: modules node-tools
	$(NPX) vite build --mode single-file
	$(NPX) vite build

command: rust-tools
	cargo build --locked --release -p planarium-cli
	mkdir -p dist/bin
	cp "$(TARGET)/release/planarium" dist/bin/planarium

bench: bench-agents bench-city bench-course bench-spy bench-units bench-scene bench-planner site browser
	cd web && node bench/page.js
	$(MAKE) bench-search

# TASKS names folders of PDDL and HDDL tasks. Without it, tasks are generated. docs/benchmark.md lists the OPTIONS.
# A new run starts afresh, unless RESULTS names the folder of one to go on with.
bench-planner: command library browser
	@tools/setup peers
	$(if $(RESULTS),,rm -rf dist/bench)
	PATH="$$PATH:$(TOOLS)/java/bin" cargo run --locked -p planarium-bench -- run --command dist/bin/planarium \
		--peers "$(TOOLS)/peers" --out "$(or $(RESULTS),dist/bench)" $(OPTIONS) $(TASKS)

# FILES names domains and problems, in pairs.
bench-solver: library command node-tools
	node web/bench/solver.js $(FILES)

bench-city: site browser rust-tools
	cargo run --locked --release -p planarium-bench-city
	cd web && node bench/city.js

bench-course: site command browser
	cd web && node bench/course.js

bench-growth: rust-tools
	cargo run --locked -p planarium-bench-growth

bench-units: rust-tools
	cargo run --locked --release -p planarium-bench-units

bench-spy: rust-tools
	cargo run --locked --release -p planarium-bench-spy

bench-scene: modules command node-tools
	node web/bench/scene.js

# NODES is the size at which the debugger is timed: a million, unless it is set.
bench-search: site browser
	cd web && node bench/search.js

bench-agents: $(AGENTS) node-tools
	cd web && node --expose-gc bench/agents.js

modules: $(MODULE) $(TYPES)

clean:
	cargo clean
	rm -rf dist $(GENERATED)

$(TYPES): $(RUST_SOURCES) | rust-tools
	rm -rf $(GENERATED)/*.ts $(GENERATED)/editing
	cargo run --locked --example export_editing_types $(GENERATED)/editing
	cargo run --locked --example export_types $(GENERATED)

$(MODULE): $(RUST_SOURCES) | rust-tools
	@echo "Compiling the editors and the engines to WebAssembly. This prints little, and takes several minutes."
	rm -rf $(dir $(MODULE))
	wasm-pack --quiet build wasm/editing --target web --profile $(PROFILE) --mode no-install --no-pack --no-opt \
		--out-dir ../../$(GENERATED)/wasm --out-name editing -- --locked
	wasm-pack --quiet build wasm/engines --target web --profile $(PROFILE) --mode no-install --no-pack --no-opt \
		--out-dir ../../$(GENERATED)/wasm --out-name engines -- --locked
	cargo run --locked -p planarium-pack $(if $(filter quick,$(PROFILE)),0,9) $(basename $(MODULE))

$(AGENTS): $(RUST_SOURCES) | rust-tools
	wasm-pack --quiet build wasm/agents --target web --profile $(if $(filter quick,$(PROFILE)),quick,agents) --mode no-install --no-pack --no-opt \
		--out-dir ../../$(dir $(AGENTS)) --out-name agents -- --locked

rust-tools:
	@tools/setup rust

node-tools:
	@tools/setup node

browser: node-tools
	@tools/setup browser
