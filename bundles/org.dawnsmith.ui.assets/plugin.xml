<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <!-- Ids start with org.dawnsmith.ui, and icons lie in that bundle, because workspaces store both. -->
  <extension point="org.eclipse.ui.views">
    <e4view id="org.dawnsmith.ui.assets" name="Assets" icon="platform:/plugin/org.dawnsmith.ui/icons/view-assets.svg" category="org.dawnsmith.ui.views"
        class="org.dawnsmith.ui.assets.internal.browser.AssetsView"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.dawnsmith.ui.assetEditor" name="Asset Editor" icon="platform:/plugin/org.dawnsmith.ui/icons/asset.svg"
        class="org.dawnsmith.ui.Injected:org.dawnsmith.ui.assets.internal.editor.AssetEditor"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.dawnsmith.ui.tagRegistry" name="Tag Registry" class="org.dawnsmith.ui.assets.internal.editor.RegistryPage"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.dawnsmith.ui.addAssets" name="Add Assets" categoryId="org.dawnsmith.ui.commands"
        description="Add files to the project as new tags"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.assets.internal.browser.AddAssetsDialog$Handler"/>
    <command id="org.dawnsmith.ui.importModel" name="Import Model" categoryId="org.dawnsmith.ui.commands"
        description="Add a glTF, GLB or OBJ model to the project"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.assets.internal.own.ImportModelDialog$Handler">
      <commandParameter id="file" name="File" optional="true"/>
    </command>
    <command id="org.dawnsmith.ui.newTexture" name="New Texture" categoryId="org.dawnsmith.ui.commands"
        description="Add a picture to the project as a texture"
        defaultHandler="org.dawnsmith.ui.Injected:org.dawnsmith.ui.assets.internal.own.NewTextureDialog$Handler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.dawnsmith.ui.menus.mod?after=project">
      <command commandId="org.dawnsmith.ui.importModel" label="Import Model..." icon="platform:/plugin/org.dawnsmith.ui/icons/model-import.svg" mnemonic="M"/>
      <command commandId="org.dawnsmith.ui.newTexture" label="New Texture..." icon="platform:/plugin/org.dawnsmith.ui/icons/texture-new.svg" mnemonic="x"/>
    </menuContribution>
  </extension>
  <extension point="org.dawnsmith.ui.inspectorSections">
    <section id="assets" title="Assets" after="notes" class="org.dawnsmith.ui.assets.internal.gallery.AssetsSection"/>
  </extension>
</plugin>
