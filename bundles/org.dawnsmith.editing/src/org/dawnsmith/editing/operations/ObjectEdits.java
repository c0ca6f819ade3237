package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.GroupLimits;
import org.dawnsmith.model.internal.Texts;

/** Changing, naming and reverting objects. */
public final class ObjectEdits {
  private ObjectEdits() {}

  /** Sets the given values of one object, in its row's own space, and leaves the others alone. */
  public static Operation set(RowKey key, Values values) {
    return set("Edit Object", Map.of(key, values));
  }

  /** As {@link #set(RowKey, Values)}, for many objects in one step. */
  public static Operation set(String label, Map<RowKey, Values> values) {
    return new Operation(label, draft -> record(draft, values));
  }

  /**
   * As {@link #set(String, Map)}, but collision that does not end up at its values is not refused.
   * For an import, which looks at the result and lists what it could not store.
   */
  public static Operation setWherePossible(Map<RowKey, Values> values) {
    return new Operation("Edit Objects", draft -> merge(draft, values));
  }

  /** Drops edits by their keys. It needs no game. */
  public static Operation revert(Collection<String> keys) {
    return new Operation(
        "Revert",
        draft -> {
          List<String> stored = keys.stream().map(key -> storedKey(draft.manifest(), key)).toList();
          Reverts.restoreCarriedParts(draft, stored);
          draft.set(draft.manifest().withoutEdits(stored));
        });
  }

  /** A removal's key ends in its identity only while its plugin is missing, so take either form. */
  private static String storedKey(Manifest manifest, String key) {
    if (manifest.edits().containsKey(key)) {
      return key;
    }
    for (ObjectEdit edit : manifest.edits().values()) {
      String plain = edit.target().key() + "/" + edit.kind();
      boolean mayRemove = edit.declaration().isEmpty() && edit.values().isEmpty();
      if (mayRemove && key.equalsIgnoreCase(plain)
          || edit.isRemoval()
              && key.equalsIgnoreCase(plain + "/" + Numbers.hex(edit.target().identity()))) {
        return edit.key();
      }
    }
    throw Refusal.about(key, "the project has no edit of this object");
  }

  /** Names an object; blank text removes the name. */
  public static Operation name(RowKey key, String text) {
    return new Operation(
        "Name Object",
        draft -> {
          Manifest manifest = draft.manifest();
          if (key.isAddition()) {
            draft.set(
                manifest.withEdits(List.of(named(Additions.additionOf(manifest, key), text))));
            return;
          } else if (!isKnown(manifest, key)) {
            draft.state().registry().layout(key).locate(draft.state().baseline().catalog(), key);
          }
          String nameKey = Manifest.nameKey(key);
          draft.set(
              Texts.isBlank(text)
                  ? manifest.withoutName(nameKey)
                  : manifest.withNames(Map.of(nameKey, Texts.trim(text))));
        });
  }

  /** Names objects that are known to exist, with names that are not blank. */
  public static Operation name(Map<RowKey, String> names) {
    return new Operation(
        "Name Objects",
        draft -> {
          var ofRows = new HashMap<String, String>();
          var additions = new ArrayList<ObjectEdit>();
          names.forEach(
              (key, name) -> {
                if (key.isAddition()) {
                  additions.add(named(Additions.additionOf(draft.manifest(), key), name));
                } else {
                  ofRows.put(Manifest.nameKey(key), Texts.trim(name));
                }
              });
          draft.set(draft.manifest().withNames(ofRows).withEdits(additions));
        });
  }

  /** Sets values as one part of a larger operation. */
  static void record(Draft draft, Map<RowKey, Values> requests) {
    merge(draft, requests);
    requests.forEach(
        (key, values) -> {
          if (draft.state().registry().traits(key).isCollision()) {
            FollowingCollision.requireAt(draft, key, normalized(key, values));
          }
        });
  }

  /** Merges new values into the objects' edits, keeping only what makes a difference. */
  private static void merge(Draft draft, Map<RowKey, Values> requests) {
    var kept = new ArrayList<ObjectEdit>();
    var dropped = new ArrayList<String>();
    requests.forEach(
        (key, requested) -> {
          draft.state().baseline().requireApplied(key.source());
          ObjectInfo object = ObjectInfo.of(draft.state(), key);
          object.layout().checkFields(key, requested);
          Values wanted = normalized(key, requested);
          ObjectEdit old =
              object
                  .edit()
                  .orElseGet(
                      () ->
                          new ObjectEdit(object.layout().kind(), object.reference(), Values.NONE));
          Values merged =
              wanted.keeping(field -> !wanted.agrees(object.current(), field)).over(old.values());
          // A new object keeps every value, so that it does not move when its source does.
          Values needed =
              key.isAddition()
                  ? merged
                  : merged.keeping(
                      field ->
                          !(merged.agrees(object.installed(), field)
                              && merged.agrees(object.baseline(), field)));
          if (needed.isEmpty()) {
            dropped.add(old.key());
          } else {
            kept.add(old.withValues(needed));
          }
        });
    Reverts.restoreCarriedParts(draft, dropped);
    draft.set(draft.manifest().withoutEdits(dropped).withEdits(kept));
  }

  static ObjectEdit named(ObjectEdit addition, String text) {
    if (Texts.isBlank(text)) {
      return addition.withName(null);
    }
    GroupLimits.checkName(
        addition.object(),
        Texts.trim(text),
        problem -> {
          throw new Refusal(problem);
        });
    return addition.withName(Texts.trim(text));
  }

  static Values normalized(RowKey key, Values values) {
    if (!(values.rotation() instanceof Quat rotation)) {
      return values;
    } else if (!rotation.isFinite() || rotation.isDegenerate()) {
      throw Refusal.about(
          key, "the rotation must be a finite quaternion that is not zero; 0 0 0 1 is no rotation");
    }
    return values.withRotation(rotation.normalized());
  }

  /** An object that the project already refers to can be named without its game or its plugin. */
  private static boolean isKnown(Manifest manifest, RowKey key) {
    return manifest.nameOf(key).isPresent()
        || manifest.removalOf(key).isPresent()
        || manifest.edits().containsKey(key.toString())
        || Groups.holding(manifest, key).isPresent();
  }
}
