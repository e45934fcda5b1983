# Manual pages and completion. Both take commands and options from --help, so they never lag.
make_man_page = find_program('../../build-aux/make-man-page')
man_pages = []

# A cross build cannot ask the programs.
if meson.can_run_host_binaries()
  programs = {'coregauge-cli': [cli], 'coregauge-mars': [mars]}
  if get_option('app')
    programs += {'coregauge': [app]}
  endif
  foreach name, command : programs
    man_pages += custom_target(
      input: name + '.1.in',
      output: name + '.1',
      command: [make_man_page, '@INPUT@', meson.project_version(), command],
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
endif

completions = datadir / 'bash-completion/completions'
install_data('completion.bash', rename: 'coregauge-cli', install_dir: completions)
foreach name : get_option('app') ? ['coregauge-mars', 'coregauge'] : ['coregauge-mars']
  install_symlink(name, pointing_to: 'coregauge-cli', install_dir: completions)
endforeach
