package org.dawnsmith.store.internal.loose;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.fields.internal.classes.ClassField;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.FieldType;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fields.internal.data.TagBlock;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The descriptions that a {@code .tft} file carries, in stored order.
 *
 * @param types each has its place here as its id
 * @param enums as compact JSON
 */
public record TftLayout(List<FieldType> types, List<TagClass> classes, List<String> enums) {
  /** Of the classes in a tag, and of all that those hold or have rows of. */
  static TftLayout of(ParsedTag tag) {
    var found = new TreeMap<Integer, TagClass>(Integer::compareUnsigned);
    var waiting = new ArrayDeque<Integer>();
    tag.blocks().stream()
        .filter(TagBlock::hasFields)
        .forEach(block -> waiting.add(block.classId()));
    while (!waiting.isEmpty()) {
      if (tag.classes().find(waiting.remove()).orElse(null) instanceof TagClass next
          && found.put(next.id(), next) == null) {
        next.fields().forEach(field -> waiting.addAll(List.of(field.struct(), field.element())));
      }
    }
    // Descriptions from several sources number the same type differently.
    List<FieldType> used =
        found.values().stream()
            .flatMap(described -> described.fields().stream())
            .map(ClassField::type)
            .sorted(Comparator.comparingInt(FieldType::id).thenComparing(FieldType::name))
            .map(type -> withId(type, 0))
            .distinct()
            .toList();
    List<FieldType> types =
        IntStream.range(0, used.size()).mapToObj(id -> withId(used.get(id), id)).toList();
    var enums = new LinkedHashSet<String>();
    var classes = new ArrayList<TagClass>();
    for (TagClass described : found.values()) {
      var fields = new ArrayList<ClassField>();
      for (ClassField field : described.fields()) {
        if (field.details().enumeration() instanceof String json) {
          enums.add(json);
        }
        fields.add(
            stored(
                field,
                types.get(used.indexOf(withId(field.type(), 0))),
                details(field.details().enumeration(), field.details().key())));
      }
      fields.sort(Comparator.comparingInt(ClassField::offset).thenComparing(ClassField::name));
      classes.add(
          new TagClass(
              described.id(),
              described.name(),
              described.size(),
              described.align(),
              fields,
              TagClass.Traits.NONE));
    }
    return new TftLayout(types, classes, List.copyOf(enums));
  }

  /** The part of a field's details that a file holds. */
  static ClassField.Details details(@Nullable String enumeration, @Nullable Boolean key) {
    return new ClassField.Details(0, null, List.of(), enumeration, key);
  }

  public ClassSet classSet() {
    return new ClassSet(classes);
  }

  /**
   * With the known description in place of each class that it lays out alike. A file cannot hold a
   * class's key field, the classes that a reference may name, or the width of most flags and enums.
   */
  ClassSet completedBy(ClassSet known) {
    return new ClassSet(
        classes.stream()
            .map(own -> known.find(own.id()).filter(full -> isAlike(own, full)).orElse(own))
            .toList());
  }

  private static boolean isAlike(TagClass own, TagClass full) {
    return own.size() == full.size()
        && own.align() == full.align()
        && outline(own).equals(outline(full));
  }

  private static Set<ClassField> outline(TagClass described) {
    return described.fields().stream()
        .map(field -> stored(field, withId(field.type(), 0), ClassField.Details.NONE))
        .collect(Collectors.toSet());
  }

  private static ClassField stored(ClassField field, FieldType type, ClassField.Details details) {
    return new ClassField(
        field.name(),
        field.offset(),
        type,
        field.element(),
        field.struct(),
        field.count(),
        field.length(),
        details);
  }

  /** -1 for a field that has no enum. */
  int enumRow(ClassField field) {
    return field.details().enumeration() instanceof String json ? enums.indexOf(json) : -1;
  }

  private static FieldType withId(FieldType type, int id) {
    return new FieldType(id, type.name(), type.size(), type.align(), type.kind());
  }
}
