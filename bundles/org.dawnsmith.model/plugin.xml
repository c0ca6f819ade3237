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
      <caveat text="A copy has no collision, so players pass through it."/>
    </kind>
    <kind id="AddPlacement" effect="adds" layouts="Container" wording="placed {model}" keepsRows="true"
        fields="position rotation scale" required="position" positiveScale="true"
        model="required" modelClass="808071A7">
      <caveat text="A placed mesh has no collision, so players pass through it."/>
      <caveat text="It borrows another static's ambient occlusion, and may look dark."/>
    </kind>
    <kind id="RemoveInstance" effect="removes" layouts="StaticInstance" wording="removed" keepsRows="true">
      <caveat ifRow="unchanged"
          text="Removing a static leaves its collision, so players still bump into it. Move that away by itself."/>
      <caveat ifRow="changed" text="Removing a static leaves its collision at the place that it was moved to."/>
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
