<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="editKinds" name="Edit kinds" schema="schema/editKinds.exsd"/>
  <extension-point id="validators" name="Project validators" schema="schema/validators.exsd"/>

  <extension point="org.dawnsmith.model.editKinds">
    <kind id="PlacementTransform" effect="changes" layouts="*" exceptLayouts="TriggerVolume"
        fields="position rotation scale"/>
    <kind id="TriggerBounds" effect="changes" layouts="TriggerVolume *.*" fields="position bounds">
      <caveat ifSet="position" text="Some releases of Sunrise Studio refuse a project with a moved trigger."/>
    </kind>
    <kind id="AddInstance" effect="adds" layouts="StaticInstance" wording="added copy" keepsRows="true"
        fields="position rotation scale" required="position" positiveScale="true">
      <caveat text="The navigation of enemies is not rebuilt for a copy, and its collision is in every layer of the map."/>
    </kind>
    <kind id="AddPlacement" effect="adds" layouts="Container" wording="placed {model}" keepsRows="true"
        fields="position rotation scale" required="position" positiveScale="true"
        model="required" modelClass="808071A7">
      <caveat text="A placed mesh is solid if it is your own model with collision, or if the game has a static of that mesh with collision of its own. The navigation of enemies is not rebuilt, and its collision is in every layer of the map."/>
      <caveat text="It has no ambient occlusion of its own, so it may look brighter or darker than what stands near it."/>
    </kind>
    <kind id="RemoveInstance" effect="removes" layouts="StaticInstance" wording="removed" keepsRows="true">
      <caveat text="Any collision that is merged into a larger shape stays, and the navigation of enemies is not rebuilt."/>
    </kind>
  </extension>

  <extension point="org.dawnsmith.model.validators">
    <validator id="Bindings" class="org.dawnsmith.model.internal.BindingLimits"/>
    <validator id="Contents" class="org.dawnsmith.model.internal.ContentLimits"/>
    <validator id="Edits" class="org.dawnsmith.model.internal.EditLimits"/>
    <validator id="NamesAndGroups" class="org.dawnsmith.model.internal.GroupLimits"/>
  </extension>

  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:dawnsmith:project:1" class="org.dawnsmith.model.emf.ProjectPackage" genModel="model/project.genmodel"/>
  </extension>
</plugin>
