package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Materials share constant buffers, so one gets its own before a value in it changes. */
final class ConstantBuffers {
  private ConstantBuffers() {}

  /**
   * Gives a material of the project a copy of the buffer that holds a constant, unless the buffer
   * is its own already. Its clones get theirs first, so that they keep their values.
   */
  static void separate(Draft draft, Tag material, MaterialConstant constant) {
    Manifest manifest = draft.manifest();
    int field = constant.bufferField();
    Tag header = MaterialEdits.savedBytes(draft, material).tagAt(field);
    if (manifest.assetGroup(material).isEmpty()) {
      throw Refusal.about(
          material,
          "the constant "
              + constant.id()
              + " is in the buffer "
              + header
              + ", which other materials may share; clone the material and set it there, or change the bytes of "
              + constant.holder()
              + " for all of them");
    } else if (!manifest
        .asset(header)
        .map(Asset::name)
        .equals(Optional.of(bufferName(manifest, material, constant)))) {
      copy(draft, material, header, constant);
      return;
    }
    for (AssetGroup other : manifest.assetGroups()) {
      if (other.kind() == AssetGroup.Kind.MATERIAL
          && !other.tag().equals(material)
          && MaterialEdits.savedBytes(draft, other.tag()).tagAt(field).equals(header)) {
        copy(draft, other.tag(), header, constant);
      }
    }
  }

  private static String bufferName(Manifest manifest, Tag material, MaterialConstant constant) {
    String name = manifest.asset(material).orElseThrow().name();
    return name.substring(0, name.lastIndexOf('.') + 1) + constant.bufferRole();
  }

  private static void copy(Draft draft, Tag material, Tag header, MaterialConstant constant) {
    Manifest manifest = draft.manifest();
    String name = bufferName(manifest, material, constant);
    if (Assets.find(manifest, name).isPresent()) {
      throw Refusal.about(
          material,
          "its constant buffer "
              + header
              + " is shared, and a copy cannot be named "
              + Texts.quote(name)
              + ", since another asset has that name");
    }
    List<Tag> pair =
        GroupSave.freeTags(manifest, material, 2)
            .orElseThrow(
                () -> Refusal.about(material, "its package has no room for a constant buffer"));
    Entry template = MaterialEdits.templateOf(draft, header);
    Entry data = draft.state().baseline().catalog().entry(constant.holder());
    var assets = new ArrayList<>(manifest.assets());
    assets.addAll(
        assets.indexOf(manifest.asset(material).orElseThrow()) + 1,
        List.of(
            draft.storeAsset(
                SafeFiles.randomHex(GroupSave.ID_DIGITS),
                name,
                MaterialEdits.savedBytes(draft, header).toArray(),
                entry(pair.getFirst(), pair.getLast(), template),
                template.tag()),
            draft.storeAsset(
                SafeFiles.randomHex(GroupSave.ID_DIGITS),
                name + ".bin",
                MaterialEdits.savedBytes(draft, data.tag()).toArray(),
                entry(pair.getLast(), pair.getFirst(), data),
                null)));
    TagData repointed =
        MaterialEdits.savedBytes(draft, material)
            .edit()
            .put(constant.bufferField(), pair.getFirst())
            .toData(material);
    draft.set(manifest.withAssets(assets));
    draft.setBytes(repointed);
  }

  private static Asset.NativeEntry entry(Tag tag, Tag partner, Entry like) {
    return new Asset.NativeEntry(
        tag.packageId(), tag.index(), partner.value(), like.typeInfo(), null, List.of());
  }
}
