package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.model.internal.HandEdits;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Carries what was changed by hand in a model over to its next import. */
final class KeptEdits {
  private static final Pattern MATERIAL = Pattern.compile("material\\d+");

  private final ProjectState state;
  private final AssetGroup model;
  private final Map<String, byte[]> made;
  private final HandEdits record;
  private final List<String> edited;

  /**
   * @param made by role, the bytes of the new import
   */
  KeptEdits(ProjectState state, AssetGroup model, Map<String, byte[]> made) {
    this.state = state;
    this.model = model;
    this.made = made;
    record = new HandEdits(model, state::bytesOf);
    edited = record.in(state.manifest());
  }

  /**
   * The bytes to save in place of the new import's.
   *
   * @throws Refusal if a change would be lost
   */
  Map<String, byte[]> byRole() {
    var kept = new HashMap<String, byte[]>();
    var lost = new ArrayList<String>();
    Set<String> changed = edited.isEmpty() ? Set.of() : changedMaterials();
    boolean hasNewShape = !edited.isEmpty() && hasNewShape();
    for (String role : edited) {
      Asset part = model.part(role).orElseThrow();
      if (!madeDigest(role).equals(Optional.of(record.digest(part)))) {
        carried(role, part)
            .filter(bytes -> !(hasNewShape && isOfShape(role)))
            .filter(bytes -> !mayBeRenumbered(role, changed) && !namesLostPart(part, bytes))
            .ifPresentOrElse(bytes -> kept.put(role, bytes), () -> lost.add(role));
      }
    }
    if (!lost.isEmpty()) {
      throw Refusal.about(
          model.tag(),
          "the "
              + model.label()
              + " stays as it is, because "
              + (model.parts().stream().allMatch(part -> imported(part).isEmpty())
                  ? "dawnsmith.json has no record of its import, so it may have been changed by hand in "
                  : "the new version has changed too much to keep what was changed by hand in ")
              + String.join(", ", lost)
              + ". To give up all such changes, import it with --discard-changes, or tick Discard changes in Mod > Import Model");
    }
    return kept;
  }

  /** Empty unless both the model and the new import have the part. */
  private Optional<String> madeDigest(String role) {
    return model
        .part(role)
        .filter(part -> made.containsKey(role))
        .map(part -> record.digest(part, made.get(role)));
  }

  private Set<String> imported(Asset part) {
    return HandEdits.imported(state.manifest(), part);
  }

  private Optional<byte[]> carried(String role, Asset part) {
    if (isMadeAsBefore(role)) {
      return Optional.of(state.bytesOf(part));
    } else if (!part.equals(model.head())) {
      return Optional.empty();
    }
    // The header changes with the shape, and still takes the materials that the user chose.
    TagData own = TagData.wrap(model.tag(), state.bytesOf(part));
    TagData fresh = TagData.wrap(model.tag(), made.get(role));
    return withMaterialsOf(fresh, own)
        .filter(header -> imported(part).contains(record.digest(part, header.toArray())))
        .flatMap(header -> withMaterialsOf(own, fresh))
        .map(TagData::toArray);
  }

  /** Empty unless both meshes have as many draws. */
  private static Optional<TagData> withMaterialsOf(TagData source, TagData mesh) {
    Rows from = source.array(MaterialEdits.MESH_MATERIALS, Integer.BYTES);
    Rows to = mesh.array(MaterialEdits.MESH_MATERIALS, Integer.BYTES);
    if (from.count() != to.count()) {
      return Optional.empty();
    }
    TagEditor result = mesh.edit();
    for (int row = 0; row < to.count(); row++) {
      result.put(to.offset(row), source.tagAt(from.offset(row)));
    }
    return Optional.of(result.toData(mesh.tag()));
  }

  /** Materials are known only by their order, so several that change may have changed places. */
  private boolean mayBeRenumbered(String role, Set<String> changed) {
    return changed.size() > 1
        && (role.equals(model.kind().word()) || materialOf(role).anyMatch(changed::contains));
  }

  private boolean namesLostPart(Asset part, byte[] bytes) {
    Set<Tag> lost =
        model.parts().stream()
            .filter(each -> !made.containsKey(model.roleOf(each)))
            .map(each -> each.tag().orElseThrow())
            .collect(Collectors.toSet());
    return AssetLinks.canHoldTags(part) && AssetLinks.namesAny(bytes, lost);
  }

  /** Those that the new import adds, lacks, or makes otherwise than the last. */
  private Set<String> changedMaterials() {
    return changedRoles().flatMap(KeptEdits::materialOf).collect(Collectors.toSet());
  }

  /** Buffers and collision fit only each other, so none is kept beside new ones. */
  private boolean hasNewShape() {
    return changedRoles().anyMatch(this::isOfShape);
  }

  private boolean isOfShape(String role) {
    return !role.equals(model.kind().word()) && materialOf(role).findAny().isEmpty();
  }

  private Stream<String> changedRoles() {
    Stream<String> before =
        model.parts().stream().filter(part -> !imported(part).isEmpty()).map(model::roleOf);
    return Stream.concat(before, made.keySet().stream()).filter(role -> !isMadeAsBefore(role));
  }

  private boolean isMadeAsBefore(String role) {
    return madeDigest(role)
        .filter(digest -> imported(model.part(role).orElseThrow()).contains(digest))
        .isPresent();
  }

  private static Stream<String> materialOf(String role) {
    Matcher start = MATERIAL.matcher(role);
    return start.lookingAt() ? Stream.of(start.group()) : Stream.empty();
  }
}
