<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension-point id="validators" name="Project validators" schema="schema/validators.exsd"/>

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
