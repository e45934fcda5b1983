<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/coregauge/Coregauge">
    <file>window.ui</file>
    <file>hills-new.ui</file>
    <file>hills-standings.ui</file>
    <file>hills-view.ui</file>
    <file>hosts-page.ui</file>
    <file>sidebar.ui</file>
    <file>preferences.ui</file>
    <file>editor-class.ui</file>
    <file>editor-export.ui</file>
    <file>editor-gauge.ui</file>
    <file>editor-page.ui</file>
    <file>editor-search.ui</file>
    <file>editor-view.ui</file>
    <file>version-list.ui</file>
    <file>version-row.ui</file>
    <file>versions-dialog.ui</file>
    <file>command-box.ui</file>
    <file>device-row.ui</file>
    <file>name-row.ui</file>
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
  </gresource>
  <gresource prefix="/org/coregauge/Coregauge/icons/scalable">
    <file alias="apps/org.coregauge.Coregauge.svg">icons/org.coregauge.Coregauge.svg</file>
    <file alias="actions/cg-battle-symbolic.svg">icons/cg-battle-symbolic.svg</file>
    <file alias="status/cg-error.svg">icons/cg-error.svg</file>
    <file alias="status/cg-warning.svg">icons/cg-warning.svg</file>
    <file alias="actions/cg-hills-symbolic.svg">icons/cg-hills-symbolic.svg</file>
    <file alias="actions/cg-measure-symbolic.svg">icons/cg-measure-symbolic.svg</file>
    <file alias="actions/cg-sidebar-symbolic.svg">icons/cg-sidebar-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/coregauge/Coregauge">
    <file>results-case-map.ui</file>
    <file>results-chart.ui</file>
    <file>results-chart-card.ui</file>
    <file>results-diff.ui</file>
    <file>results-evidence.ui</file>
    <file>results-export.ui</file>
    <file>results-map.ui</file>
    <file>results-measurements.ui</file>
    <file>results-page.ui</file>
    <file>results-rounds.ui</file>
    <file>results-run-row.ui</file>
    <file>results-table.ui</file>
    <file>results-view.ui</file>
    <file>results-watch.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/coregauge/Coregauge">
    <file>battle-cell-pane.ui</file>
    <file>battle-form.ui</file>
    <file>battle-inspector.ui</file>
    <file>battle-watch-row.ui</file>
    <file>battle-watches.ui</file>
    <file>battle-melee-picker.ui</file>
    <file>battle-opponent-button.ui</file>
    <file>battle-opponent-picker.ui</file>
    <file>battle-opponent-row.ui</file>
    <file>battle-placement.ui</file>
    <file>battle-round-status.ui</file>
    <file>battle-transport.ui</file>
    <file>battle-twin-side.ui</file>
    <file>battle-twin-window.ui</file>
    <file>battle-view.ui</file>
    <file>battle-warrior-card.ui</file>
    <file>battle.css</file>
  </gresource>
  <gresource prefix="/org/coregauge/Coregauge">
    <file>wizard-budget.ui</file>
    <file>wizard-constant-row.ui</file>
    <file>wizard-constants.ui</file>
    <file>wizard-hill-picker.ui</file>
    <file>wizard-hill-row.ui</file>
    <file>wizard-marker.ui</file>
    <file>wizard-past-versions.ui</file>
    <file>wizard-pick-list.ui</file>
    <file>wizard-pick-row.ui</file>
    <file>wizard-question-row.ui</file>
    <file>wizard-question.ui</file>
    <file>wizard-review.ui</file>
    <file>wizard-rule-row.ui</file>
    <file>wizard-rules.ui</file>
    <file>wizard-step.ui</file>
    <file>wizard-view.ui</file>
    <file>wizard-warriors.ui</file>
  </gresource>
</gresources>
