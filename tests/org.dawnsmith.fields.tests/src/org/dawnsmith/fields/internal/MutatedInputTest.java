package org.dawnsmith.fields.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.classes.RegistryReader;
import org.dawnsmith.fields.internal.data.ArrayEdit;
import org.dawnsmith.fields.internal.data.CanonicalLayout;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fields.internal.data.RowChange;
import org.dawnsmith.fields.internal.data.StructValue;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;

/**
 * Whatever is done to an input, the answer is a result or a refusal, and never another exception.
 */
class MutatedInputTest {
  private static final int SEEDS = 1500;
  private static final List<String> PIECES =
      List.of(
          "",
          "0",
          "1",
          "2",
          "4",
          "-1",
          "1073741824",
          "99999999999",
          "null",
          "[",
          "]",
          "{",
          "}",
          "\"",
          ",",
          ".",
          "->",
          "<",
          "#",
          "*",
          "struct",
          "inline_array",
          "relptr",
          "blockptr",
          "tagptr",
          "0x80800500",
          "0x80800501");

  @Test
  void aMutatedRegistryIsRefusedWithItsFileOrCanBeUsed() {
    Path file = Path.of("r.json");
    int accepted = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      ClassSet classes;
      try {
        classes =
            new ClassSet(RegistryReader.read(file, mutated(Example.REGISTRY, new Random(seed))));
      } catch (Refusal refusal) {
        assertEquals(file, refusal.problem().file(), refusal.getMessage());
        continue;
      }
      useEverything(classes, Example.THING, Example.DATA);
      accepted++;
    }
    assertTrue(accepted > SEEDS / 20 && accepted < SEEDS / 2, accepted + " were accepted");
  }

  @Test
  void aMutatedQueryIsRefusedOrAnswered() {
    OneTag tags = OneTag.of(Example.CLASSES, Example.THING, Example.DATA);
    int answered = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      String query =
          mutated("@<thing>.far->rows[*]{tag!=5}[0]<row>.tag->label->", new Random(seed));
      answered += succeeds(() -> tags.find(query)) ? 1 : 0;
    }
    assertTrue(answered > 0 && answered < SEEDS / 2, answered + " were answered");
  }

  @Test
  void mutatedTagDataHasFaultsOrCanBeUsed() {
    int faulty = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(seed);
      TagData sound = TagLayoutPropertiesTest.laidOut(RandomTags.node(random, 2));
      var out = sound.edit();
      for (int left = 1 + random.nextInt(4); left > 0; left--) {
        int at = 8 * random.nextInt(sound.length() / 8);
        long[] words = {
          0,
          -1,
          Long.MIN_VALUE,
          Long.MAX_VALUE,
          random.nextLong(),
          8L * random.nextInt(sound.length() / 8) - at
        };
        out.put64(at, words[Math.min(random.nextInt(9), 5)]);
      }
      byte[] bytes =
          out.toData(sound.tag())
              .bytes(0, seed % 5 == 0 ? random.nextInt(sound.length()) : sound.length());
      faulty +=
          useEverything(RandomTags.CLASSES, RandomTags.NODE, TagData.wrap(sound.tag(), bytes))
              ? 0
              : 1;
    }
    assertTrue(faulty > SEEDS / 4 && faulty < SEEDS, faulty + " had faults");
  }

  /** Answers whether the tag has no fault. */
  private static boolean useEverything(ClassSet classes, int classId, TagData data) {
    ParsedTag parsed = ParsedTag.of(classes, classId, data);
    for (int at = 0; at < data.length(); at += 7) {
      parsed.fieldsAt(at);
    }
    StructValue.of(parsed).ifPresent(tree -> new CanonicalLayout(classes, tree));
    TagFields fields = OneTag.of(classes, classId, data).fields(data.tag());
    var text = new FieldText(fields);
    for (Field field : FieldSearch.find(fields, "", text::of, 200, Progress.none())) {
      text.isLink(field);
      if (field.encoding() == Encoding.ARRAY) {
        int element = field.member().field().element();
        succeeds(
            () -> new ArrayEdit(parsed, field.offset(), element).apply(new RowChange.Insert(0)));
      }
    }
    return parsed.faults().isEmpty();
  }

  /** Replaces whole words and single signs, so that many results are still well-formed. */
  private static String mutated(String text, Random random) {
    String[] words = text.split("(?<=\\W)|(?=\\W)");
    for (int left = 1 + random.nextInt(2); left > 0; left--) {
      int at = random.nextInt(words.length);
      for (int tries = random.nextInt(8); tries > 0 && !words[at].matches("\\w+"); tries--) {
        at = random.nextInt(words.length);
      }
      words[at] = PIECES.get(random.nextInt(PIECES.size()));
    }
    return String.join("", words);
  }

  private static boolean succeeds(Runnable work) {
    try {
      work.run();
      return true;
    } catch (Refusal refused) {
      return false;
    }
  }
}
