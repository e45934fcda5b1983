<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="coregauge">
  <schema id="org.coregauge.Coregauge" path="/org/coregauge/Coregauge/">
    <key name="window-width" type="i">
      <default>1200</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>760</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-listing" type="b">
      <default>true</default>
      <summary>Whether the listing stands beside the source</summary>
    </key>
    <key name="live-gauge" type="b">
      <default>true</default>
      <summary>Whether each edit is compared with the saved version</summary>
    </key>
    <key name="complete-while-typing" type="b">
      <default>true</default>
      <summary>Whether completions appear unasked</summary>
    </key>
    <key name="text-size" type="u">
      <range min="70" max="250"/>
      <default>100</default>
      <summary>Size of Redcode text, in percent</summary>
    </key>
    <key name="author" type="s">
      <default>""</default>
      <summary>The name that new warriors are signed with</summary>
    </key>
    <key name="restore-files" type="b">
      <default>true</default>
      <summary>Whether the open files come back at the next start</summary>
    </key>
    <key name="open-files" type="as">
      <default>[]</default>
      <summary>URIs of the open files</summary>
    </key>
    <key name="current-file" type="u">
      <default>0</default>
      <summary>Which of the open files is shown, from 0</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs of the recent files, the latest first</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>"system"</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="pmars" type="s">
      <choices>
        <choice value=""/>
        <choice value="0.9.2"/>
        <choice value="0.9.5"/>
      </choices>
      <default>""</default>
      <summary>The version of pMARS whose Redcode is read and played</summary>
      <description>Empty for that of COREGAUGE_PMARS, or else the current one.</description>
    </key>
    <key name="use-gpu" type="b">
      <default>true</default>
      <summary>Whether a GPU joins in large measurements</summary>
    </key>
    <key name="threads" type="u">
      <range min="0" max="1024"/>
      <default>0</default>
      <summary>Threads for measurements</summary>
      <description>0 for all cores.</description>
    </key>
    <key name="field-folder" type="ay">
      <default>b""</default>
      <summary>Folder of opponents</summary>
      <description>Empty for the bundled field.</description>
    </key>
    <key name="field-hill" type="s">
      <default>""</default>
      <summary>Stored hill whose warriors are the opponents</summary>
      <description>Empty if they are those of a folder.</description>
    </key>
    <key name="use-hosts" type="b">
      <default>false</default>
      <summary>Whether measurements are played on the hosts</summary>
    </key>
    <key name="hosts" type="s">
      <default>""</default>
      <summary>Hosts, one on each line</summary>
    </key>
    <key name="worker-program" type="s">
      <default>""</default>
      <summary>Path of coregauge-cli on the hosts</summary>
    </key>
  </schema>
</schemalist>
