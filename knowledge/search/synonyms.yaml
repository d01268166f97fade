# Words that reporters and maintainers use for one thing. One word each; a word may be in several groups.
groups:
  - crash panic segfault traceback exception abort
  - error exception failure raise
  - fail error break crash
  - hang freeze deadlock stuck block forever
  - slow performance speed faster fast slower optimize quadratic
  - memory oom ram
  - wrong incorrect invalid bogus erroneous incorrectly
  - bogus spurious unnecessary unwanted
  - ignore respect honor honour
  - lose preserve keep retain drop discard
  - remove delete drop strip
  - missing absent omit lack
  - twice duplicate repeat double
  - several multiple many
  - show display print render output
  - hide suppress silence redact mask
  - disable suppress off
  - option flag argument parameter setting
  - keyword kwarg
  - config configuration setting
  - directory folder dir
  - subdirectory subfolder subdir
  - password credential secret auth token
  - authentication auth login
  - blank empty
  - space whitespace
  - newline linebreak
  - cancel abort interrupt kill terminate
  - order sort
  - cryptic confusing unclear misleading clearer helpful
  - random flaky intermittent race nondeterministic
  - concurrent parallel simultaneous
  - reproducible deterministic
  - vulnerability security cve
  - maximum max limit
  - terminal tty console
  - typing annotation mypy
  - restore revert
  - big large huge
  - rename alias
  - symlink symbolic
  - revert undo undid rollback backout
  - restore back reinstate readd
  - allow accept permit
  - reject refuse disallow forbid prohibit
  - speed sped speedup accelerate faster latency throughput
  - truncate cut
  - leak expose disclose
  - corrupt mangle garble clobber
  - overwrite override clobber
  - excessive eat consume hog
  - mistype misspell typo
  - unlimited unbounded infinite
  - number numeric
  - gpu device cuda
  - start boot startup launch
  - exit quit terminate die
  - swallow ignore silently
  - resume resumption
  - hide hidden
  - break broke broken
  - write wrote written
  - build built compile
  - send sent
  - lose lost loss
  - freeze frozen
  - throw thrown raise
  - child children
  - index indices
  - timeout deadline
  - expire expiry expiration ttl
  - lazy defer delay
  - reject ban
  - hook callback
  - redos backtracking
  - skip exclude omit
  - two 2
  - three 3
  - zero 0

# Other ways to write one word, which count as much as the word. Each is a short form or a variant, and then
# the words that it stands for.
spellings: >-
  accum/accumulate addr/address agg/aggregate algo/algorithm alloc/allocate app/application arch/architecture
  arg/argument async/asynchronous attn/attention attr/attribute auth/authentication/authorization auto/automatic
  avg/average bg/background bool/boolean buf/buffer bw/bandwidth bwd/backward calc/calculate cb/callback
  cert/certificate cfg/config/configuration char/character ckpt/checkpoint cmd/command col/column
  comm/communication compat/compatible concat/concatenate conf/config/configuration config/configuration
  conn/connection const/constant conv/convolution coord/coordinate cred/credential ctor/constructor ctx/context
  db/database decl/declaration dep/dependency deref/dereference dest/destination dev/development df/dataframe
  dict/dictionary dim/dimension dir/directory dist/distributed doc/documentation dup/duplicate dupe/duplicate
  elem/element emb/embedding env/environment err/error eval/evaluate exc/exception exe/executable exec/execute
  expr/expression ext/extension fg/foreground fmt/format fn/function fs/filesystem func/function fwd/forward
  grad/gradient hdr/header hparam/hyperparameter hw/hardware idx/index img/image impl/implementation
  info/information init/initialize int/integer iter/iterator js/javascript k8s/kubernetes lang/language
  len/length lib/library max/maximum mem/memory mgr/manager min/minimum misc/miscellaneous msg/message
  norm/normalization ns/namespace num/number obj/object op/operation/operator opt/option optim/optimizer
  param/parameter perf/performance perm/permission pkg/package pos/position prev/previous proc/process
  prop/property proto/protocol ptr/pointer pw/password py/python quant/quantization recv/receive ref/reference
  regex/regexp repo/repository req/request/requirement resp/response sched/scheduler sec/second seq/sequence
  sig/signature/signal spec/specification src/source stat/statistics str/string struct/structure
  svc/service sync/synchronize/synchronous temp/temporary tmp/temporary tmpl/template ts/typescript
  tx/transaction txn/transaction tz/timezone util/utility val/value/validation var/variable venv/virtualenv
  ws/websocket
  h2/http2 h3/http3 segfault/segmentation segv/segfault dedupe/deduplicate ms/millisecond tempfile/temporary
  arm64/aarch64 amd64/x64 mac/macos/osx/darwin macos/osx/darwin postgres/postgresql
  colour/color behaviour/behavior honour/honor initialise/initialize serialise/serialize normalise/normalize
  optimise/optimize customise/customize sanitise/sanitize recognise/recognize licence/license
