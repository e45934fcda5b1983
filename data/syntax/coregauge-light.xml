<?xml version="1.0" encoding="UTF-8"?>
<style-scheme id="coregauge-light" name="Coregauge Light" parent-scheme="Adwaita" version="1.0">
  <style name="text" foreground="#241f31" background="#ffffff"/>
  <style name="line-numbers" foreground="#9a9996" background="#ffffff"/>
  <style name="current-line" background="#f6f5f4"/>
  <style name="current-line-number" foreground="#241f31" background="#f6f5f4"/>

  <style name="redcode:comment" foreground="#6b6a70"/>
  <style name="redcode:directive" foreground="#6b6a70" bold="true"/>
  <style name="redcode:opcode" foreground="#1a5fb4" bold="true"/>
  <style name="redcode:modifier" foreground="#1a5fb4"/>
  <style name="redcode:pseudo-opcode" foreground="#0f766e" bold="true"/>
  <style name="redcode:mode" foreground="#b84300" bold="true"/>
  <style name="redcode:constant" foreground="#813d9c" bold="true"/>
  <style name="redcode:number" foreground="#813d9c"/>
</style-scheme>
