executable('bench-history', 'history.c', dependencies: [support_dep, store_dep])
