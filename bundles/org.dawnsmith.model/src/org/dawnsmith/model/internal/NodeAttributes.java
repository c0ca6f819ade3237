package org.dawnsmith.model.internal;

import org.dawnsmith.core.Problem;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.emf.ProjectPackage;
import org.dawnsmith.model.internal.ReadOnlyNode.AttributeValues;
import org.eclipse.jdt.annotation.Nullable;

/** The attributes of the EMF node of each part of a manifest. */
final class NodeAttributes {
  private NodeAttributes() {}

  static AttributeValues ofProject(String name, long revision) {
    return id ->
        switch (id) {
          case ProjectPackage.PROJECT_NODE__NAME -> name;
          case ProjectPackage.PROJECT_NODE__REVISION -> revision;
          default -> null;
        };
  }

  static AttributeValues of(ModDetails mod) {
    return id ->
        switch (id) {
          case ProjectPackage.MOD_NODE__ID -> mod.id();
          case ProjectPackage.MOD_NODE__VERSION -> mod.version();
          case ProjectPackage.MOD_NODE__NAME -> mod.name();
          case ProjectPackage.MOD_NODE__DESCRIPTION -> mod.description();
          case ProjectPackage.MOD_NODE__SRC -> mod.src();
          case ProjectPackage.MOD_NODE__CHEAT -> mod.cheat();
          case ProjectPackage.MOD_NODE__AUTHORS -> mod.authorNames();
          case ProjectPackage.MOD_NODE__INCOMPATIBLE -> mod.incompatibleMods();
          case ProjectPackage.MOD_NODE__PROBLEMS ->
              mod.problems().stream().map(Problem::message).toList();
          default -> null;
        };
  }

  static AttributeValues of(ModDetails.Dependency dependency) {
    return id ->
        switch (id) {
          case ProjectPackage.DEPENDENCY_NODE__ID -> dependency.id();
          case ProjectPackage.DEPENDENCY_NODE__MIN_VERSION -> dependency.minVersion();
          case ProjectPackage.DEPENDENCY_NODE__MAX_VERSION -> dependency.maxVersion();
          default -> null;
        };
  }

  static AttributeValues of(ModDetails.Setting setting) {
    return id ->
        switch (id) {
          case ProjectPackage.SETTING_NODE__KEY -> setting.key();
          case ProjectPackage.SETTING_NODE__TYPE -> setting.type();
          case ProjectPackage.SETTING_NODE__DEFAULT_VALUE -> setting.defaultValue();
          case ProjectPackage.SETTING_NODE__NAME -> setting.name();
          default -> null;
        };
  }

  static AttributeValues of(ObjectEdit edit, @Nullable String name) {
    return id ->
        switch (id) {
          case ProjectPackage.EDIT_NODE__KEY -> edit.key();
          case ProjectPackage.EDIT_NODE__KIND -> edit.kind();
          case ProjectPackage.EDIT_NODE__EFFECT ->
              edit.declaration().isPresent() ? edit.declaration().get().effect() : null;
          case ProjectPackage.EDIT_NODE__WORDING ->
              edit.declaration().map(kind -> kind.wording(edit)).orElse(edit.kind());
          case ProjectPackage.EDIT_NODE__POSITION -> edit.values().position();
          case ProjectPackage.EDIT_NODE__ROTATION -> edit.values().rotation();
          case ProjectPackage.EDIT_NODE__SCALE -> edit.values().scale();
          case ProjectPackage.EDIT_NODE__BOUNDS -> edit.values().bounds();
          case ProjectPackage.EDIT_NODE__MODEL -> edit.model();
          default -> of(edit.object(), name).get(id);
        };
  }

  static AttributeValues of(RowKey object, @Nullable String name) {
    return id ->
        switch (id) {
          case ProjectPackage.ROW_NODE__OBJECT -> object;
          case ProjectPackage.ROW_NODE__NAME -> name;
          case ProjectPackage.ROW_NODE__SOURCE -> object.source();
          case ProjectPackage.ROW_NODE__LAYOUT -> object.layout();
          case ProjectPackage.ROW_NODE__OFFSET -> object.offset();
          default -> null;
        };
  }

  static AttributeValues ofName(String nameKey, String name) {
    return id ->
        switch (id) {
          case ProjectPackage.NAME_NODE__KEY -> Manifest.namedBy(nameKey);
          case ProjectPackage.NAME_NODE__NAME -> name;
          default -> null;
        };
  }

  static AttributeValues of(ObjectGroup group) {
    return id ->
        switch (id) {
          case ProjectPackage.GROUP_NODE__ID -> group.id();
          case ProjectPackage.GROUP_NODE__NAME -> group.name();
          default -> null;
        };
  }

  static AttributeValues of(PartKey part) {
    return id -> id == ProjectPackage.PART_NODE__KEY ? part : null;
  }

  static AttributeValues of(Change delta) {
    return id ->
        switch (id) {
          case ProjectPackage.DELTA_NODE__TAG -> delta.tag();
          case ProjectPackage.DELTA_NODE__PACKAGE_NAME -> delta.packageName();
          case ProjectPackage.DELTA_NODE__ORIGINAL_SIZE -> delta.original().size();
          case ProjectPackage.DELTA_NODE__EDITED_SIZE -> delta.result().size();
          case ProjectPackage.DELTA_NODE__PATH -> delta.deltaPath();
          default -> null;
        };
  }

  static AttributeValues of(Asset asset) {
    return id ->
        switch (id) {
          case ProjectPackage.ASSET_NODE__ID -> asset.id();
          case ProjectPackage.ASSET_NODE__NAME -> asset.name();
          case ProjectPackage.ASSET_NODE__KIND -> asset.kind();
          case ProjectPackage.ASSET_NODE__PATH -> asset.path();
          case ProjectPackage.ASSET_NODE__SIZE -> asset.content().size();
          case ProjectPackage.ASSET_NODE__TAG -> asset.tag().orElse(null);
          case ProjectPackage.ASSET_NODE__BASE ->
              asset.base() instanceof Asset.Base base ? base.tag() : null;
          default -> null;
        };
  }

  static AttributeValues of(ConfigBinding binding) {
    return id ->
        switch (id) {
          case ProjectPackage.BINDING_NODE__KEY -> binding.key();
          case ProjectPackage.BINDING_NODE__TYPE -> binding.type();
          case ProjectPackage.BINDING_NODE__TAG -> binding.tag();
          case ProjectPackage.BINDING_NODE__SITE -> binding.site();
          default -> null;
        };
  }

  static AttributeValues ofPlugin(String plugin, String version) {
    return id ->
        switch (id) {
          case ProjectPackage.PLUGIN_NODE__ID -> plugin;
          case ProjectPackage.PLUGIN_NODE__VERSION -> version;
          default -> null;
        };
  }
}
