executable('bench-feed', 'feed.c', dependencies: support_dep)
executable('bench-conditions', 'conditions.c', dependencies: [support_dep, replay_dep])
executable('bench-history', 'history.c', dependencies: [support_dep, store_dep])
executable('bench-plans', 'plans.c', dependencies: [support_dep, store_dep])
executable('bench-search-rate', 'search-rate.c', dependencies: support_dep)
executable('bench-statements', 'statements.c', dependencies: [support_dep, store_dep])

if get_option('app')
  executable('bench-debugger', 'debugger.c', dependencies: harness_dep)
  executable('bench-typing', 'typing.c', dependencies: harness_dep)
endif
