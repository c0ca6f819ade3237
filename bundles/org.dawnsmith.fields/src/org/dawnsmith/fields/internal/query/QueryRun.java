package org.dawnsmith.fields.internal.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.FieldText;
import org.dawnsmith.fields.internal.Scalar;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.fields.internal.TagSource;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.fields.internal.query.QueryStep.Literal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/** Takes the steps of one path query. Any error ends it. */
final class QueryRun {
  private static final int MOST_NODES = 1_000_000;
  private static final int MOST_LISTED = 24;

  private final TagSource tags;
  private final IProgressMonitor monitor;
  private final Map<Tag, QueryNode> roots = new HashMap<>();

  QueryRun(TagSource tags, IProgressMonitor monitor) {
    this.tags = tags;
    this.monitor = monitor;
  }

  List<QueryNode> take(QueryStep step, List<QueryNode> nodes) {
    return switch (step) {
      case QueryStep.RootTag root -> List.of(root(new Tag(root.tag())));
      case QueryStep.RootKey root -> List.of(root(tags.withKey(root.key())));
      case QueryStep.RootNamed root ->
          List.of(
              root(
                  tags.named(root.name())
                      .orElseThrow(() -> new Refusal("No tag is named \"" + root.name() + "\""))));
      case QueryStep.RootsOfClass root ->
          each(tagsOf(named(root.name())), tag -> List.of(root(tag)));
      case QueryStep.ByName member ->
          each(nodes, node -> List.of(node.with(member(node, member.name()))));
      case QueryStep.AllRows all -> allRows(nodes);
      case QueryStep.RowAt row -> rowAt(nodes, row.index());
      case QueryStep.RowsWithKey key ->
          each(allRows(nodes), row -> keep(row, hasKey(row, key.key())));
      case QueryStep.Follow follow -> each(nodes, this::follow);
      case QueryStep.OfClass wanted -> ofClass(nodes, wanted.name());
      case QueryStep.Where test -> each(nodes, node -> keep(node, passes(node, test)));
    };
  }

  private <T> List<QueryNode> each(List<T> items, Function<T, List<QueryNode>> step) {
    var next = new ArrayList<QueryNode>();
    for (T item : items) {
      Progress.checkCanceled(monitor);
      next.addAll(step.apply(item));
      requireFew(next.size());
    }
    return next;
  }

  private static void requireFew(int nodes) {
    if (nodes > MOST_NODES) {
      throw new Refusal("The query reaches more than " + MOST_NODES + " fields; narrow it");
    }
  }

  private static List<QueryNode> keep(QueryNode node, boolean passes) {
    return passes ? List.of(node) : List.of();
  }

  private QueryNode root(Tag tag) {
    return roots.computeIfAbsent(
        tag,
        absent -> {
          TagFields fields = tags.fields(tag);
          return new QueryNode(fields, fields.root());
        });
  }

  private TagClass named(String name) {
    return tags.allClasses()
        .flatMap(classes -> classes.named(name).stream())
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "No described class is called "
                        + name
                        + hint(name, tags.classes().all().stream().map(TagClass::name).toList())));
  }

  private List<Tag> tagsOf(TagClass wanted) {
    Catalog catalog = tags.catalog();
    Stream<Entry> candidates =
        wanted.traits().entryTypes().isEmpty()
            ? catalog.ofClass(wanted.id()).stream().map(catalog::entry)
            : catalog.packageIds().stream().flatMap(id -> catalog.entries(id).stream());
    return candidates
        .filter(entry -> tags.classes().idOf(entry) == wanted.id())
        .map(Entry::tag)
        .sorted()
        .toList();
  }

  private static Field member(QueryNode node, String name) {
    Field struct = node.field();
    if (struct.encoding() != Encoding.STRUCT) {
      String way =
          hasRows(struct)
              ? "; choose its rows first, as with [0] or [*]"
              : isFollowable(struct) ? "; follow it with ->" : "";
      throw refusal(node, "it is " + typeOf(struct) + ", and has no fields" + way);
    }
    List<Field> members = node.fields().members(struct);
    return members.stream()
        .filter(member -> member.name().equals(name))
        .findFirst()
        .or(() -> members.stream().filter(member -> hasHash(member, name)).findFirst())
        .orElseThrow(() -> noSuchField(node, name, members.stream().map(Field::name).toList()));
  }

  private static boolean hasHash(Field member, String name) {
    int hash = member.member().field().details().nameHash();
    return hash != 0 && name.equals("h_%08x".formatted(hash));
  }

  private static Refusal noSuchField(QueryNode node, String name, List<String> known) {
    int classId = node.field().classId();
    String title = node.fields().title(classId);
    if (node.fields().classes().members(classId).stream().anyMatch(m -> m.name().equals(name))) {
      return refusal(node, "the tag ends before its field " + name);
    } else if (known.isEmpty()) {
      return refusal(
          node,
          "no fields of " + title + " are described; a plugin or a tag registry can add them");
    }
    String hint = hint(name, known);
    return refusal(
        node,
        title
            + " has no field "
            + name
            + (hint.isEmpty() && known.size() <= MOST_LISTED
                ? "; it has " + String.join(", ", known)
                : hint));
  }

  private static String hint(String name, List<String> known) {
    return Spelling.closest(name, known).map(near -> "; did you mean " + near + "?").orElse("");
  }

  /** An index picks among the nodes themselves if all are structures. */
  private List<QueryNode> allRows(List<QueryNode> nodes) {
    return areStructs(nodes) ? nodes : each(nodes, QueryRun::rows);
  }

  private List<QueryNode> rowAt(List<QueryNode> nodes, int index) {
    if (areStructs(nodes)) {
      return List.of(nodes.get(place(index, nodes.size(), "The query")));
    }
    return each(
        nodes,
        node -> {
          List<Field> rows = rowsOf(node);
          return List.of(node.with(rows.get(place(index, rows.size(), node.field().path()))));
        });
  }

  private static int place(int index, int count, String subject) {
    int place = index < 0 ? count + index : index;
    if (place < 0 || place >= count) {
      throw new Refusal(
          subject + " has " + Numbers.count(count, "row") + ", so [" + index + "] is out of range");
    }
    return place;
  }

  private static boolean areStructs(List<QueryNode> nodes) {
    return nodes.stream().allMatch(node -> node.field().encoding() == Encoding.STRUCT);
  }

  private static List<Field> rowsOf(QueryNode node) {
    if (!hasRows(node.field())) {
      throw refusal(node, "it is " + typeOf(node.field()) + ", and has no rows");
    }
    return node.fields().rows(node.field());
  }

  private static List<QueryNode> rows(QueryNode node) {
    List<Field> rows = rowsOf(node);
    requireFew(rows.size());
    return rows.stream().map(node::with).toList();
  }

  private static boolean hasKey(QueryNode row, Literal key) {
    int classId = row.field().classId();
    if (row.fields().classes().find(classId).orElse(null) instanceof TagClass described
        && described.traits().keyField() instanceof String name) {
      return passes(row, new QueryStep.Where(name, "==", key));
    }
    throw refusal(row, row.fields().title(classId) + " has no key field; use {name==value}");
  }

  private static boolean passes(QueryNode node, QueryStep.Where test) {
    Field field = member(node, test.name());
    if (!Scalar.isWord(field.size())) {
      throw refusal(
          node.with(field), "it has " + field.size() + " bytes; only 1, 2, 4 or 8 can be compared");
    }
    int order =
        Long.compareUnsigned(
            Scalar.bits(node.fields().data(), field.offset(), field.size()),
            test.value().in(field.size()));
    return switch (test.operator()) {
      case "==" -> order == 0;
      case "!=" -> order != 0;
      case "<" -> order < 0;
      default -> order > 0;
    };
  }

  private List<QueryNode> follow(QueryNode node) {
    Field field = node.field();
    TagFields fields = node.fields();
    if (!isFollowable(field)) {
      throw refusal(node, "it is " + typeOf(field) + ", which -> cannot follow");
    } else if (field.encoding() == Encoding.RELPTR) {
      return fields.object(field).stream().map(node::with).toList();
    } else if (field.encoding() == Encoding.STRING) {
      return fields.string(field).stream().map(node::with).toList();
    } else if (!new FieldText(fields).isLink(field)) {
      return List.of();
    }
    return List.of(
        root(
            field.encoding() == Encoding.WIDEREF
                ? tags.withKey(fields.data().i64(field.offset()))
                : fields.data().tagAt(field.offset())));
  }

  private List<QueryNode> ofClass(List<QueryNode> nodes, String name) {
    int classId = named(name).id();
    return each(
        each(nodes, node -> hasRows(node.field()) ? rows(node) : List.of(node)),
        node ->
            keep(
                node,
                node.field().encoding() == Encoding.STRUCT && node.field().classId() == classId));
  }

  private static boolean hasRows(Field field) {
    return field.encoding() == Encoding.ARRAY || field.encoding() == Encoding.INLINE_ARRAY;
  }

  private static boolean isFollowable(Field field) {
    return field.encoding().isReference()
        || field.encoding() == Encoding.RELPTR
        || field.encoding() == Encoding.STRING;
  }

  private static String typeOf(Field field) {
    return "of type " + field.member().field().type().name();
  }

  private static Refusal refusal(QueryNode node, String cause) {
    return new Refusal(node.field().path() + ": " + cause);
  }
}
