package org.dawnsmith.fields.internal;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.TypedNumbers;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.data.TagBlock;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * What a user has typed for an editable field.
 *
 * @param tags says what references may name
 */
public record FieldInput(TagFields fields, Field field, String typed, TagSource tags) {
  /**
   * The bytes, by offset, that give a field other than a string this value. Words that are as
   * {@link FieldText} gave them keep their bytes.
   *
   * @throws Refusal if the field cannot hold it
   */
  public Map<Integer, Byte> bytes() {
    List<Scalar> scalars = Scalar.of(field.member());
    if (scalars.isEmpty()) {
      return run();
    }
    List<String> shown = new FieldText(fields).words(field);
    List<String> words = words(shown);
    var bytes = new TreeMap<Integer, Byte>();
    int at = field.offset();
    for (int index = 0; index < words.size(); index++) {
      Scalar scalar = scalars.get(index);
      if (!words.get(index).equals(shown.get(index))) {
        long bits = parse(scalar, words.get(index));
        for (int i = 0; i < scalar.size(); i++) {
          bytes.put(at + i, (byte) (bits >>> Byte.SIZE * i));
        }
      }
      at += scalar.size();
    }
    if (field.encoding() == Encoding.TAGPTR && !bytes.isEmpty()) {
      requireInside(tag(words.getFirst()), scalars.getLast().parse(words.getLast()));
    }
    return bytes;
  }

  /**
   * The tag with this value in a string field. Other fields may share the old text, so the new one
   * goes into a block of its own at the end.
   */
  public TagData withString(TagData data) {
    if (typed.equals(new FieldText(fields).of(field))) {
      return data;
    } else if (typed.indexOf(0) >= 0) {
      throw new Refusal("A text in a tag cannot hold a NUL");
    }
    byte[] utf8 = typed.getBytes(StandardCharsets.UTF_8);
    TagEditor out = data.edit();
    int countAt = out.appendObject(TagBlock.STRINGS_CLASS, Long.BYTES + utf8.length + 1, 8);
    out.put64(countAt, utf8.length + 1L).put(countAt + Long.BYTES, utf8);
    if (data.i64(0) == data.length()) {
      out.putSizeWord();
    }
    return out.putPointer(field.offset(), countAt + Long.BYTES).toData(data.tag());
  }

  private List<String> words(List<String> shown) {
    List<String> words =
        shown.size() == 1 ? List.of(typed.strip()) : List.of(typed.strip().split(",?\\s+"));
    if (field.encoding() == Encoding.TAGPTR && words.size() == 1) {
      return List.of(words.getFirst(), shown.get(1), shown.get(2));
    } else if (words.size() != shown.size()) {
      throw new Refusal(
          field.name() + " takes " + shown.size() + " values with spaces between them");
    }
    return words;
  }

  private Map<Integer, Byte> run() {
    String digits = typed.replaceAll("\\s", "");
    if (digits.length() != 2L * field.size() || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw new Refusal(field.name() + " takes " + field.size() + " bytes, each as two hex digits");
    }
    byte[] run = HexFormat.of().parseHex(digits);
    var bytes = new TreeMap<Integer, Byte>();
    for (int i = 0; i < run.length; i++) {
      if (run[i] != (byte) fields.data().u8(field.offset() + i)) {
        bytes.put(field.offset() + i, run[i]);
      }
    }
    return bytes;
  }

  private long parse(Scalar scalar, String word) {
    return switch (scalar.encoding()) {
      case TAGREF -> allowed(tag(word)).value();
      case WIDEREF -> key(word);
      default -> scalar.parse(word);
    };
  }

  private Tag tag(String word) {
    return word.equalsIgnoreCase(Scalar.NONE)
        ? Tag.NONE
        : Tag.parse(word.replaceFirst("^#", ""))
            .or(() -> tags.named(word))
            .orElseThrow(
                () ->
                    new Refusal(
                        "\"" + word + "\" is not a tag: type 8 hex digits, a name, or none"));
  }

  private long key(String word) {
    if (word.equalsIgnoreCase(Scalar.NONE)) {
      return 0;
    } else if (!word.matches("(##)?(0[xX])?\\p{XDigit}{16}")) {
      Tag tag = allowed(tag(word));
      return tags.keyOf(tag)
          .orElseThrow(() -> Refusal.about(tag, "it has no 64-bit key, which this field needs"));
    }
    long key = TypedNumbers.hex(word.replace("#", ""), Long.BYTES);
    if (key != 0 && key != -1) {
      allowed(tags.withKey(key));
    }
    return key;
  }

  private Tag allowed(Tag tag) {
    if (tag.isNone()) {
      return tag;
    }
    Entry entry = tags.catalog().entry(tag);
    List<Integer> targets = field.member().field().details().targets();
    int classId = tags.classes().idOf(entry);
    if (!targets.isEmpty() && !targets.contains(classId)) {
      throw new Refusal(
          "%s names a tag of %s, but %s is of %s"
              .formatted(
                  field.name(),
                  targets.stream().map(fields::title).collect(Collectors.joining(" or ")),
                  tag,
                  fields.title(classId)));
    }
    return tag;
  }

  private void requireInside(Tag tag, long offset) {
    if (!tag.isNone() && (offset < 0 || offset >= tags.catalog().entry(tag).size())) {
      throw Refusal.about(
          tag,
          "it has "
              + Numbers.count(tags.catalog().entry(tag).size(), "byte")
              + ", and no offset "
              + offset);
    }
  }
}
