<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.dawnsmith.live.transports">
    <transport id="org.dawnsmith.live.memory" label="Shared memory (Sunrise)" pauses="true"
        class="org.dawnsmith.live.memory.internal.MemoryTransport"/>
  </extension>
  <extension point="org.dawnsmith.simulator.gameTransports">
    <transport id="org.dawnsmith.live.memory" class="org.dawnsmith.live.memory.internal.game.MemoryGameTransport"/>
  </extension>
</plugin>
