<?xml version="1.0" encoding="UTF-8"?>
<style-scheme id="coregauge-dark" name="Coregauge Dark" parent-scheme="Adwaita-dark" version="1.0">
  <style name="text" foreground="#eeedeb" background="#1e1e1e"/>
  <style name="line-numbers" foreground="#77767b" background="#1e1e1e"/>
  <style name="current-line" background="#2a2a2a"/>
  <style name="current-line-number" foreground="#eeedeb" background="#2a2a2a"/>

  <style name="redcode:comment" foreground="#9a9996"/>
  <style name="redcode:directive" foreground="#9a9996" bold="true"/>
  <style name="redcode:opcode" foreground="#78aeed" bold="true"/>
  <style name="redcode:modifier" foreground="#78aeed"/>
  <style name="redcode:pseudo-opcode" foreground="#5bc8af" bold="true"/>
  <style name="redcode:mode" foreground="#ffa348" bold="true"/>
  <style name="redcode:constant" foreground="#dc8add" bold="true"/>
  <style name="redcode:number" foreground="#dc8add"/>
</style-scheme>
