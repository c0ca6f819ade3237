<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- The product and its workspace -->
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Dawnsmith" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="Dawnsmith"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_dark"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension id="nature" name="Sunrise mod" point="org.eclipse.core.resources.natures">
    <runtime><run class="org.dawnsmith.ui.internal.ModNature"/></runtime>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.dawnsmith.ui.perspective" name="Modding" class="org.dawnsmith.ui.internal.Perspective"/>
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

  <!-- The map editor -->

  <!-- Outline, Inspector, Groups and Changes -->

  <!-- The Assets browser and the asset editor -->

  <!-- Copying, placing and exchanging objects -->
</plugin>
