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
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>"system"</default>
      <summary>Light or dark style</summary>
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
  </schema>
</schemalist>
