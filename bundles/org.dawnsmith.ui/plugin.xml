<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- The product and its workspace -->
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Dawnsmith" application="org.dawnsmith.ui.application">
      <property name="windowImages" value="icons/dawnsmith.svg"/>
      <property name="aboutImage" value="icons/dawnsmith.svg"/>
      <property name="aboutText" value="Dawnsmith 1.0&#10;&#10;An editor and a command line for teams that make mods for Sunrise. It opens the same projects as Sunrise Studio and builds the same mods.&#10;&#10;Dawnsmith holds no data of the game, and is not affiliated with its makers. It is built on the Eclipse Platform, under the Eclipse Public License 2.0."/>
      <property name="appName" value="Dawnsmith"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_dark"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.dawnsmith.ui.internal.application.IdeApplication"/></application>
  </extension>
  <extension id="files" point="org.eclipse.core.filesystem.filesystems">
    <filesystem scheme="dawnsmith"><run class="org.dawnsmith.ui.internal.files.ModFileSystem"/></filesystem>
  </extension>
  <extension id="nature" name="Sunrise mod" point="org.eclipse.core.resources.natures">
    <runtime><run class="org.dawnsmith.ui.internal.ModNature"/></runtime>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.dawnsmith.ui.perspective" name="Modding" icon="icons/project.svg" class="org.dawnsmith.ui.internal.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.dawnsmith.ui.tagInputs" class="org.dawnsmith.ui.internal.TagInput$Factory"/>
  </extension>
  <extension point="org.eclipse.ui.views">
    <category id="org.dawnsmith.ui.views" name="Dawnsmith"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.dawnsmith.ui.commands" name="Dawnsmith"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.dawnsmith.ui.menus.mod" label="Mod" mnemonic="M">
        <separator name="project" visible="true"/>
        <separator name="build" visible="true"/>
        <separator name="additions" visible="true"/>
      </menu>
    </menuContribution>
  </extension>

  <!-- The map editor -->

  <!-- Outline, Inspector, Groups and Changes -->

  <!-- The Assets browser and the asset editor -->

  <!-- Copying, placing and exchanging objects -->
</plugin>
