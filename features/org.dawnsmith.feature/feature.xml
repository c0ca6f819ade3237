<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.dawnsmith.feature" label="Dawnsmith" provider-name="Dawnsmith" version="1.0.0.qualifier">
  <plugin id="org.dawnsmith.authoring" version="0.0.0"/>
  <plugin id="org.dawnsmith.browsing" version="0.0.0"/>
  <plugin id="org.dawnsmith.cli" version="0.0.0"/>
  <plugin id="org.dawnsmith.collision" version="0.0.0"/>
  <plugin id="org.dawnsmith.compiler" version="0.0.0"/>
  <plugin id="org.dawnsmith.core" version="0.0.0"/>
  <plugin id="org.dawnsmith.debug" version="0.0.0"/>
  <plugin id="org.dawnsmith.debug.ui" version="0.0.0"/>
  <plugin id="org.dawnsmith.doctor" version="0.0.0"/>
  <plugin id="org.dawnsmith.dropins" version="0.0.0"/>
  <plugin id="org.dawnsmith.editing" version="0.0.0"/>
  <plugin id="org.dawnsmith.fields" version="0.0.0"/>
  <plugin id="org.dawnsmith.games" version="0.0.0"/>
  <plugin id="org.dawnsmith.interchange" version="0.0.0"/>
  <plugin id="org.dawnsmith.layouts" version="0.0.0"/>
  <plugin id="org.dawnsmith.live" version="0.0.0"/>
  <plugin id="org.dawnsmith.live.memory" version="0.0.0"/>
  <plugin id="org.dawnsmith.live.runtime" version="0.0.0"/>
  <plugin id="org.dawnsmith.live.socket" version="0.0.0"/>
  <plugin id="org.dawnsmith.live.ui" version="0.0.0"/>
  <plugin id="org.dawnsmith.lua" version="0.0.0"/>
  <plugin id="org.dawnsmith.lua.ui" version="0.0.0"/>
  <plugin id="org.dawnsmith.missions" version="0.0.0"/>
  <plugin id="org.dawnsmith.model" version="0.0.0"/>
  <plugin id="org.dawnsmith.mods" version="0.0.0"/>
  <plugin id="org.dawnsmith.occlusion" version="0.0.0"/>
  <plugin id="org.dawnsmith.loadcheck" version="0.0.0"/>
  <plugin id="org.dawnsmith.packages" version="0.0.0"/>
  <plugin id="org.dawnsmith.props" version="0.0.0"/>
  <plugin id="org.dawnsmith.render" version="0.0.0"/>
  <plugin id="org.dawnsmith.rules" version="0.0.0"/>
  <plugin id="org.dawnsmith.sample" version="0.0.0"/>
  <plugin id="org.dawnsmith.scene" version="0.0.0"/>
  <plugin id="org.dawnsmith.simulator" version="0.0.0"/>
  <plugin id="org.dawnsmith.store" version="0.0.0"/>
  <plugin id="org.dawnsmith.tags" version="0.0.0"/>
  <plugin id="org.dawnsmith.team" version="0.0.0"/>
  <plugin id="org.dawnsmith.team.ui" version="0.0.0"/>
  <plugin id="org.dawnsmith.testkit" version="0.0.0"/>
  <plugin id="org.dawnsmith.textures" version="0.0.0"/>
  <plugin id="org.dawnsmith.ui" version="0.0.0"/>
  <plugin id="org.dawnsmith.ui.assets" version="0.0.0"/>
  <plugin id="org.dawnsmith.ui.map" version="0.0.0"/>
  <plugin id="org.lwjgl.natives.linux" version="0.0.0" os="linux" arch="x86_64"/>
  <plugin id="org.lwjgl.opengl.natives.linux" version="0.0.0" os="linux" arch="x86_64"/>
  <plugin id="org.lwjgl.natives.windows" version="0.0.0" os="win32" arch="x86_64"/>
  <plugin id="org.lwjgl.opengl.natives.windows" version="0.0.0" os="win32" arch="x86_64"/>
</feature>
