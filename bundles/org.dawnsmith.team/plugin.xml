<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dawnsmith.mods.historyChecks">
    <check id="LineMerges" class="org.dawnsmith.team.internal.resolve.LineMergeCheck"/>
    <check id="StaleTags" class="org.dawnsmith.team.internal.resolve.StaleTagCheck"/>
    <check id="StaleNumbers" class="org.dawnsmith.team.internal.resolve.StaleNumberCheck"/>
    <check id="UntrackedPayloads" class="org.dawnsmith.team.internal.git.UntrackedPayloads"/>
  </extension>
</plugin>
