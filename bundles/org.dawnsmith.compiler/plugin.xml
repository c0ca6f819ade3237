<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="layouts" name="Object layouts" schema="schema/layouts.exsd"/>
  <extension-point id="rules" name="Compile rules" schema="schema/rules.exsd"/>
</plugin>
