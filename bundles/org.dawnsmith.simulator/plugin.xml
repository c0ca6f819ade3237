<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="gameTransports" name="The game's halves of transports" schema="schema/gameTransports.exsd"/>
</plugin>
