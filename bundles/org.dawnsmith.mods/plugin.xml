<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="historyChecks" name="History checks" schema="schema/historyChecks.exsd"/>
</plugin>
