<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="classes" name="Descriptions of classes" schema="schema/classes.exsd"/>

  <extension point="org.dawnsmith.fields.classes">
    <descriptions id="GameClasses" file="org/dawnsmith/fields/internal/classes/game-classes.json"/>
  </extension>
</plugin>
