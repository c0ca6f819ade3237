package org.dawnsmith.tags.internal;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.internal.baked.BakedObjects;
import org.dawnsmith.editing.internal.baked.TypedBytes;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.FieldInput;
import org.dawnsmith.fields.internal.FieldText;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.data.ArrayEdit;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fields.internal.data.PlacedField;
import org.dawnsmith.fields.internal.data.RowChange;
import org.dawnsmith.fields.internal.query.QueryNode;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * The operations that change fields. Each finds its fields again by their paths when it runs, since
 * an edit before it may have moved them.
 */
public record FieldEdits(ClassSet classes) {
  /** Gives some fields, of any tags, one typed value. */
  public Operation set(List<QueryNode> nodes, String typed) {
    List<QueryNode> values = nodes.stream().map(FieldEdits::valueOf).toList();
    if (values.stream().map(node -> node.field().encoding() == Encoding.STRING).distinct().count()
        > 1) {
      throw new Refusal(
          "Some of these fields are texts and some are not; change the texts and the others separately");
    }
    return new Operation(
        label(values),
        draft -> {
          ProjectTags tags = ProjectTags.of(draft.state(), classes, draft.monitor());
          var patches = new LinkedHashMap<Tag, Map<Integer, Byte>>();
          var withStrings = new LinkedHashMap<Tag, TagData>();
          for (QueryNode node : values) {
            TagFields fields = tags.fields(node.tag());
            var value = new FieldInput(fields, current(fields, node.field()), typed, tags);
            if (node.field().encoding() == Encoding.STRING) {
              TagData before = withStrings.getOrDefault(node.tag(), fields.data());
              withStrings.put(node.tag(), value.withString(before));
            } else {
              patches.computeIfAbsent(node.tag(), tag -> new HashMap<>()).putAll(value.bytes());
            }
          }
          withStrings.forEach(
              (tag, data) ->
                  saveResized(
                      draft,
                      TidyTag.of(draft.manifest(), tags.fields(tag))
                          .map(tidy -> tidy.tidied(data))
                          .orElse(data)));
          patches.forEach((tag, bytes) -> draft.perform(TypedBytes.patch(tag, bytes)));
        });
  }

  /**
   * Changes the list of an array's rows.
   *
   * @param warnings hears of what does not follow the rows
   */
  public Operation changeRows(QueryNode array, RowChange change, Consumer<String> warnings) {
    Field wanted = array.field();
    if (wanted.encoding() != Encoding.ARRAY) {
      throw new Refusal(
          wanted.path()
              + (wanted.encoding() == Encoding.INLINE_ARRAY
                  ? " always has the same number of rows; change their values"
                  : " is not an array"));
    }
    String verb =
        switch (change) {
          case RowChange.Insert insert -> "Add";
          case RowChange.Duplicate duplicate -> "Duplicate";
          case RowChange.Delete delete -> "Delete";
          case RowChange.Move move -> "Move";
        };
    return new Operation(
        verb + " a Row of " + wanted.name() + " in " + array.tag(),
        draft -> {
          TagFields fields =
              ProjectTags.of(draft.state(), classes, draft.monitor()).fields(array.tag());
          Field field = current(fields, wanted);
          ParsedTag parsed = ParsedTag.of(fields.classes(), fields.root().classId(), fields.data());
          int element = field.member().field().element();
          var edit = new ArrayEdit(parsed, field.offset(), element);
          TagData appended = edit.apply(change); // Its refusals hold for a loose tag too.
          boolean movesObjects =
              !appended.equals(fields.data()) && holdsObjects(draft.state(), array.tag(), edit);
          if (movesObjects) {
            requireNoneBaked(draft.state(), array.tag(), edit);
          }
          saveResized(
              draft,
              TidyTag.of(draft.manifest(), fields)
                  .map(tidy -> tidy.withRows(field.offset(), element, change))
                  .orElse(appended));
          if (movesObjects) {
            warnings.accept(
                "These rows are objects of a map. They cannot be edited as objects until "
                    + array.tag()
                    + " is reverted. Copying and removing objects does not have that drawback");
          }
          parsed.references().stream()
              .filter(reference -> namesOldRows(parsed.data(), reference, edit))
              .forEach(
                  reference ->
                      warnings.accept(
                          "%s at 0x%s of %s still leads to the old rows, which no longer change"
                              .formatted(
                                  reference.member().name(),
                                  Numbers.shortHex(reference.offset()),
                                  array.tag())));
        });
  }

  private static void requireNoneBaked(ProjectState state, Tag tag, ArrayEdit edit) {
    if (new BakedObjects(state).firstAt(tag, edit::isInOldRows).orElse(null)
        instanceof RowKey key) {
      throw Refusal.about(
          tag,
          "these rows hold objects such as "
              + key
              + ", whose bounds and collision would not follow; copy or remove the objects instead");
    }
  }

  private static boolean holdsObjects(ProjectState state, Tag tag, ArrayEdit edit) {
    try {
      return state.game().find(tag).isPresent()
          && state.registry().layouts().stream()
              .flatMap(layout -> layout.rows(state.baseline().catalog(), tag).stream())
              .anyMatch(row -> edit.isInOldRows(row.offset()));
    } catch (Refusal unreadable) {
      return false; // This change may be the one that mends the tag.
    }
  }

  private static boolean namesOldRows(TagData data, PlacedField reference, ArrayEdit edit) {
    return reference.member().encoding() == Encoding.TAGPTR
        && data.tagAt(reference.offset()).equals(data.tag())
        && edit.isInOldRows(data.i64(reference.offset() + Long.BYTES));
  }

  /** The field that holds a node's value: for a text its pointer, for a plain row its member. */
  private static QueryNode valueOf(QueryNode node) {
    Field field =
        node.field().encoding() == Encoding.TEXT
            ? node.field().parent().orElseThrow()
            : node.fields().plain(node.field());
    if (!field.isEditable()) {
      throw new Refusal(
          "%s (%s) has no value of its own; name a field in it"
              .formatted(field.path(), new FieldText(node.fields()).of(field)));
    }
    return new QueryNode(node.fields(), field);
  }

  private static String label(List<QueryNode> nodes) {
    return nodes.size() == 1
        ? "Change " + nodes.getFirst().field().member().name() + " in " + nodes.getFirst().tag()
        : "Change " + Numbers.count(nodes.size(), "Field");
  }

  private static Field current(TagFields fields, Field earlier) {
    return fields
        .counterpart(earlier)
        .orElseThrow(() -> new Refusal(earlier.path() + " is no longer there"));
  }

  /** An object's edit names its row by the installed place, where it would change dead bytes. */
  private static void saveResized(Draft draft, TagData data) {
    Tag tag = data.tag();
    CompileResult result = draft.state().editorResult(draft.monitor());
    TagData compiled = result.catalog().read(tag);
    if (data.equals(compiled)) {
      return;
    }
    result.baseline().requireApplied(tag);
    boolean hasObjectEdits =
        draft.manifest().edits().values().stream()
            .anyMatch(edit -> edit.target().source().equals(tag));
    if (hasObjectEdits
        || result.baseline().catalog().find(tag).isPresent()
            && !result.baseline().catalog().read(tag).equals(compiled)) {
      throw Refusal.about(
          tag,
          "object edits, rules or bindings also write this tag, so its rows and texts must stay where they are; revert those edits first");
    }
    draft.perform(ByteEdits.replace(data));
  }
}
