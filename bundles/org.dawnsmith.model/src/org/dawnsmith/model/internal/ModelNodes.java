package org.dawnsmith.model.internal;

import java.util.Map;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.emf.AssetNode;
import org.dawnsmith.model.emf.BindingNode;
import org.dawnsmith.model.emf.ChangeNode;
import org.dawnsmith.model.emf.DependencyNode;
import org.dawnsmith.model.emf.EditNode;
import org.dawnsmith.model.emf.GroupNode;
import org.dawnsmith.model.emf.ModNode;
import org.dawnsmith.model.emf.NameNode;
import org.dawnsmith.model.emf.ProjectFactory;
import org.dawnsmith.model.emf.RowNode;
import org.dawnsmith.model.emf.SettingNode;

/** Makes the EMF object of each part of a manifest. */
final class ModelNodes {
  private static final ProjectFactory FACTORY = ProjectFactory.eINSTANCE;

  private ModelNodes() {}

  static ChangeNode of(Change change) {
    ChangeNode node = FACTORY.createChangeNode();
    node.setTag(change.tag());
    node.setPackageName(change.packageName());
    node.setOriginalSha256(change.original().sha256());
    node.setOriginalSize((int) change.original().size());
    node.setEditedSize((int) change.result().size());
    node.setDeltaPath(change.deltaPath());
    node.setResultSha256(change.result().sha256());
    return node;
  }

  static AssetNode of(Asset asset) {
    AssetNode node = FACTORY.createAssetNode();
    node.setId(asset.id());
    node.setName(asset.name());
    node.setKind(asset.kind());
    node.setPath(asset.path());
    node.setSha256(asset.content().sha256());
    node.setSize(asset.content().size());
    if (asset.entry() instanceof Asset.NativeEntry entry) {
      node.setTag(entry.tag());
      node.setReference(entry.reference());
      node.setTypeInfo(entry.typeInfo());
      node.setTagName(entry.name());
      node.getAliases().addAll(entry.aliases());
    }
    if (asset.base() instanceof Asset.Base base) {
      node.setBase(base.tag());
      node.setOriginalSha256(base.original().sha256());
      node.setOriginalSize((int) base.original().size());
    }
    return node;
  }

  static ModNode of(ModDetails mod) {
    ModNode node = FACTORY.createModNode();
    node.setId(mod.id());
    node.setVersion(mod.version());
    node.setName(mod.name());
    node.setDescription(mod.description());
    node.getAuthors().addAll(mod.authorNames());
    node.setSrc(mod.src());
    mod.requiredMods().forEach(dependency -> node.getDependencies().add(of(dependency)));
    node.getIncompatible().addAll(mod.incompatibleMods());
    node.setCheat(mod.cheat());
    mod.settings().forEach(setting -> node.getSettings().add(of(setting)));
    return node;
  }

  static EditNode of(ObjectEdit edit) {
    EditNode node = FACTORY.createEditNode();
    node.setKey(edit.key());
    node.setKind(edit.kind());
    node.setTarget(of(edit.target()));
    node.setName(edit.name());
    node.setPosition(edit.values().position());
    node.setRotation(edit.values().rotation());
    node.setScale(edit.values().scale());
    node.setBounds(edit.values().bounds());
    node.setModel(edit.model());
    return node;
  }

  static BindingNode of(ConfigBinding binding) {
    BindingNode node = FACTORY.createBindingNode();
    node.setKey(binding.key());
    node.setType(binding.type());
    node.setTag(binding.tag());
    node.setAssetId(binding.assetId());
    if (binding.original() instanceof Fingerprint original) {
      node.setOriginalSha256(original.sha256());
      node.setOriginalSize((int) original.size());
    }
    node.setSite(binding.site());
    return node;
  }

  static NameNode of(Map.Entry<String, String> name) {
    NameNode node = FACTORY.createNameNode();
    node.setKey(name.getKey());
    node.setName(name.getValue());
    return node;
  }

  static GroupNode of(ObjectGroup group) {
    GroupNode node = FACTORY.createGroupNode();
    node.setId(group.id());
    node.setName(group.name());
    group.members().forEach(member -> node.getMembers().add(of(member)));
    node.getParts().addAll(group.parts());
    return node;
  }

  private static DependencyNode of(ModDetails.Dependency dependency) {
    DependencyNode node = FACTORY.createDependencyNode();
    node.setId(dependency.id());
    node.setMinVersion(dependency.minVersion());
    node.setMaxVersion(dependency.maxVersion());
    return node;
  }

  private static SettingNode of(ModDetails.Setting setting) {
    SettingNode node = FACTORY.createSettingNode();
    node.setKey(setting.key());
    node.setType(setting.type());
    node.setDefaultValue(setting.defaultValue());
    node.setName(setting.name());
    return node;
  }

  private static RowNode of(RowRef row) {
    RowNode node = FACTORY.createRowNode();
    node.setSource(row.source());
    node.setLayout(row.layout());
    node.setOffset(row.offset());
    node.setLength(row.length());
    node.setIndex(row.index());
    node.setIdentity(row.identity());
    node.setSha256(row.sha256());
    return node;
  }
}
