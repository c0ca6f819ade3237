package org.dawnsmith.editing.operations;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.internal.baked.MovesAsEdits;
import org.dawnsmith.editing.internal.baked.TypedBytes;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Changing and reverting the bytes of a tag. */
public final class ByteEdits {
  private static final int WORD = 4;

  private ByteEdits() {}

  /**
   * Saves new bytes for an installed tag or an asset. The bytes may have started as the editor's
   * result: what object edits and rules put there is kept out, so reverting an edit still works.
   * Such bytes are refused while a rule has moved the tag's rows.
   *
   * <p>Bytes that move an object with baked bounds or collision become its edit, so that those
   * follow. A move that cannot become one, such as a tree's, is refused.
   */
  public static Operation replace(TagData bytes) {
    return new Operation("Change Bytes of " + bytes.tag(), draft -> replace(draft, List.of(bytes)));
  }

  /** As {@link #replace(TagData)}, for several tags in one step. */
  public static Operation replace(String label, List<TagData> tags) {
    return new Operation(label, draft -> replace(draft, tags));
  }

  /**
   * Sets single bytes, by their offsets, in whatever is saved when the operation runs. It refuses
   * bytes that an object edit or a rule would write over. Moves are saved as by {@link
   * #replace(TagData)}.
   */
  public static Operation patch(Tag tag, Map<Integer, Byte> bytes) {
    return new Operation(
        "Change Bytes of " + tag,
        draft -> {
          CompileResult result = draft.state().editorResult(draft.monitor());
          result.baseline().requireApplied(tag);
          checkIsSaved(result, tag);
          TagData baseline = result.baseline().catalog().read(tag);
          TagData compiled = result.catalog().read(tag);
          if (!compiled.equals(result.keyedCatalog().read(tag))) {
            throw rowsHaveMoved(tag);
          }
          TagEditor edited = baseline.edit();
          bytes.forEach(
              (offset, value) -> {
                int word = offset - offset % WORD;
                int length = Math.min(WORD, baseline.length() - word);
                if (!compiled.has(offset, 1)) {
                  throw Refusal.about(tag, "it ends before offset 0x" + Numbers.shortHex(offset));
                } else if (!baseline.has(offset, 1)
                    || !Arrays.equals(baseline.bytes(word, length), compiled.bytes(word, length))) {
                  throw Refusal.about(
                      tag,
                      "an object edit or a rule writes the byte at 0x"
                          + Numbers.shortHex(offset)
                          + "; change the object in the Inspector, or revert its edit first");
                }
                edited.put8(offset, value);
              });
          TagEditor shown = compiled.edit();
          bytes.forEach((offset, value) -> shown.put8(offset, value));
          MovesAsEdits.save(draft, edited.toData(tag), shown.toData(tag));
        });
  }

  /** As {@link #patch}, but bytes of the pose of an object that has an edit change that edit. */
  public static Operation patchOrMove(Tag tag, Map<Integer, Byte> bytes) {
    return TypedBytes.patch(tag, bytes);
  }

  /** Drops the delta of an installed tag, or the asset or loose tag that is built as that tag. */
  public static Operation revert(Tag tag) {
    return new Operation(
        "Revert " + tag,
        draft -> {
          Manifest manifest = draft.manifest();
          Optional<Asset> asset = manifest.asset(tag);
          if (manifest.changes().containsKey(tag)) {
            draft.set(manifest.withoutChange(tag));
          } else if (manifest.looseFiles().at(tag).orElse(null) instanceof LooseFile file) {
            draft.removeLooseFile(file);
          } else if (asset.isPresent()) {
            draft.perform(Assets.remove(asset.get().id()));
          } else {
            boolean edited =
                manifest.edits().values().stream()
                    .anyMatch(edit -> edit.target().source().equals(tag));
            throw Refusal.about(
                tag,
                "the project has no delta or asset of this tag"
                    + (edited ? "; revert its objects by their KEYs" : ""));
          }
        });
  }

  private static void replace(Draft draft, List<TagData> tags) {
    CompileResult result = draft.state().editorResult(draft.monitor());
    for (TagData imported : tags) {
      Tag tag = imported.tag();
      if (draft.manifest().asset(tag).isPresent() && result.catalog().find(tag).isEmpty()) {
        draft.setBytes(imported); // New bytes are the way to mend an asset whose file is damaged.
      } else {
        checkIsSaved(result, tag);
        TagData baseline = result.baseline().catalog().read(tag);
        TagData compiled = result.catalog().read(tag);
        if (imported.equals(compiled)) {
          draft.setBytes(baseline);
        } else if (showsMovedRows(imported, compiled, result.keyedCatalog().read(tag))) {
          throw rowsHaveMoved(tag);
        } else {
          MovesAsEdits.save(draft, withoutCompiled(imported, baseline, compiled), imported);
        }
      }
    }
    if (!result.baseline().problems().isEmpty()) {
      // The bytes that a damaged file should hold change no manifest, and so mend nothing.
      tags.forEach(imported -> draft.state().baseline().requireApplied(imported.tag()));
    }
  }

  private static void checkIsSaved(CompileResult result, Tag tag) {
    if (result.catalog().entry(tag).origin() == Entry.Origin.GENERATED) {
      throw Refusal.about(
          tag, "a rule generates this entry anew in every compile, so its bytes cannot be saved");
    }
  }

  /** Whether the imported bytes repeat a word that a rule changed when it moved the tag's rows. */
  private static boolean showsMovedRows(TagData imported, TagData compiled, TagData unmoved) {
    if (compiled.equals(unmoved)) {
      return false;
    }
    for (int at = 0; imported.has(at, WORD) && compiled.has(at, WORD); at += WORD) {
      int word = compiled.i32(at);
      if (imported.i32(at) == word && unmoved.has(at, WORD) && unmoved.i32(at) != word) {
        return true;
      }
    }
    return false;
  }

  /** A delta is of the installed tag, where the same offset is in another object's row. */
  private static Refusal rowsHaveMoved(Tag tag) {
    return Refusal.about(
        tag,
        "added or removed objects have moved its rows, so a change of these bytes would reach another object; change the object itself, or revert those edits first");
  }

  /** Puts the baseline back wherever the imported bytes only repeat what the compiler wrote. */
  private static TagData withoutCompiled(TagData imported, TagData baseline, TagData compiled) {
    if (compiled.equals(baseline)) {
      return imported;
    }
    byte[] bytes = imported.toArray();
    byte[] before = baseline.toArray();
    byte[] after = compiled.toArray();
    boolean hasCompiledTail =
        after.length > before.length
            && bytes.length == after.length
            && Arrays.equals(
                bytes, before.length, bytes.length, after, before.length, after.length);
    int common = Math.min(bytes.length, Math.min(before.length, after.length));
    for (int at = 0; at < common; at += WORD) {
      int end = Math.min(at + WORD, common);
      if (Arrays.equals(bytes, at, end, after, at, end)) {
        System.arraycopy(before, at, bytes, at, end - at);
      }
    }
    return TagData.wrap(
        imported.tag(), hasCompiledTail ? Arrays.copyOf(bytes, before.length) : bytes);
  }
}
