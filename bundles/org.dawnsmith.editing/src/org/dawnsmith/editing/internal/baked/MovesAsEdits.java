package org.dawnsmith.editing.internal.baked;

import java.util.LinkedHashMap;
import java.util.List;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Takes the moves of {@linkplain BakedObjects baked objects} out of a delta, into their edits. */
public final class MovesAsEdits {
  private MovesAsEdits() {}

  /**
   * Saves a tag's bytes, but for such moves.
   *
   * @param shown the same bytes as the user gave them, with what object edits wrote
   * @throws Refusal if a move cannot become an edit
   */
  public static void save(Draft draft, TagData bytes, TagData shown) {
    Tag tag = bytes.tag();
    ProjectState before = draft.state();
    draft.setBytes(bytes);
    if (draft.state() == before || !draft.manifest().changes().containsKey(tag)) {
      return;
    }
    Catalog earlier = before.baseline().catalog();
    List<DeltaMove> moves = bakedMoves(draft.state(), tag, earlier);
    for (DeltaMove move : moves) {
      if (!move.isPlain(draft.state().baseline())) {
        throw Refusal.about(
            move.key(),
            "these bytes of "
                + tag
                + (move.now().isEmpty() ? " would drop it" : " would move it")
                + " without its bounds and collision; change it in the Inspector, or with set or remove");
      }
    }
    if (DeltaCheck.outOfItsBox(draft.state(), tag).orElse(null) instanceof Problem error
        && DeltaCheck.outOfItsBox(before, tag).isEmpty()) {
      throw new Refusal(error);
    }
    var item = new OverlayCatalog.Item(earlier.entry(tag), shown);
    take(draft, tag, moves, earlier, new OverlayCatalog(earlier, List.of(item)));
  }

  /**
   * For a delta that is saved already. Nothing ends up elsewhere than it was.
   *
   * @return the keys of the edits; none if the delta has no move that can become one
   */
  public static List<String> convert(Draft draft, Tag tag) {
    Baseline baseline = draft.state().baseline();
    List<DeltaMove> moves =
        bakedMoves(draft.state(), tag, baseline.installed()).stream()
            .filter(move -> move.isPlain(baseline))
            .toList();
    if (!moves.isEmpty()) {
      Catalog shown = draft.state().editorResult(draft.monitor()).keyedCatalog();
      take(draft, tag, moves, baseline.installed(), shown);
    }
    return moves.stream().map(move -> move.key().toString()).toList();
  }

  private static List<DeltaMove> bakedMoves(ProjectState state, Tag tag, Catalog earlier) {
    var baked = new BakedObjects(state);
    return baked.movesOf(tag, earlier).stream().filter(baked::isBaked).toList();
  }

  private static void take(
      Draft draft, Tag tag, List<DeltaMove> moves, Catalog earlier, Catalog shown) {
    if (moves.isEmpty()) {
      return;
    }
    Catalog saved = draft.state().baseline().catalog();
    TagData old = earlier.read(tag);
    TagEditor rest = saved.read(tag).edit();
    var edits = new LinkedHashMap<RowKey, Values>();
    for (DeltaMove move : moves) {
      Row row = move.row();
      Values was = move.layout().read(earlier, row);
      Values now = move.valuesIn(saved).orElseThrow();
      Values changed =
          now.keeping(field -> !now.keeping(field::equals).equals(was.keeping(field::equals)));
      move.layout().bytesOf(saved, row, changed).stream()
          .forEach(at -> rest.put8(row.offset() + at, old.u8(row.offset() + at)));
      edits.put(move.key(), move.layout().read(shown, row).keeping(changed::has));
    }
    draft.setBytes(rest.toData(tag));
    draft.perform(ObjectEdits.set("Edit Objects", edits));
  }
}
