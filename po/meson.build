catalogues = i18n.gettext('coregauge', args: fs.read('xgettext-options').split())[0]
