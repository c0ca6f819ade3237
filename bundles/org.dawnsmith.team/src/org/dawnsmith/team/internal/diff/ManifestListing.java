package org.dawnsmith.team.internal.diff;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SavedSupplement;
import org.dawnsmith.store.internal.SupplementFile;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.loose.TftFile;
import org.dawnsmith.store.internal.loose.TftText;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.MergedLabels;
import org.dawnsmith.team.internal.merge.Phrases;

/** A manifest as one line for each item, which is what {@code git diff} compares. */
public final class ManifestListing {
  private static final int CHECK_DIGITS = 6;
  private static final String BYTES = "  \"bytes\": ";
  private static final int HEX_ROW = 16;

  private ManifestListing() {}

  /**
   * A loose tag is given as its text form, and any other file as it is, so that Git can always show
   * it.
   */
  public static List<String> of(Path file, Path project) {
    return of(file, SafeFiles.read(file, ProjectFolder.LARGEST_PAYLOAD), project);
  }

  /**
   * As {@link #of(Path, Path)}, for bytes that are read already.
   *
   * @param project gives its labels to every version alike, so that a label is never a difference
   */
  public static List<String> of(Path file, byte[] bytes, Path project) {
    if (TftFile.isOne(bytes)) {
      return ofLooseTag(bytes);
    }
    try {
      JsonFile json = JsonFile.decode(file, bytes);
      return SupplementFile.isOne(json)
          ? of(SupplementFile.read(json))
          : of(ManifestReader.read(json), MergedLabels.savedIn(project));
    } catch (Refusal notAManifest) {
      return FileText.view(bytes).lines().toList();
    }
  }

  private static List<String> ofLooseTag(byte[] bytes) {
    try {
      // Git's name for its copy of the file differs from run to run.
      Path shown = Path.of("damaged");
      TftFile file = TftFile.read(shown, bytes);
      return FileText.view(TftText.export(shown, file))
          .lines()
          .flatMap(line -> line.startsWith(BYTES) ? hexRows(file.data()) : Stream.of(line))
          .toList();
    } catch (Refusal e) {
      return List.of(e.getMessage(), "SHA-256: " + Sha256.of(bytes));
    }
  }

  /** In place of the text form's one line, which would hide where a change is. */
  private static Stream<String> hexRows(byte[] data) {
    return IntStream.iterate(0, at -> at < data.length, at -> at + HEX_ROW)
        .mapToObj(
            at ->
                "  bytes at 0x%s: %s"
                    .formatted(
                        Numbers.shortHex(at),
                        HexFormat.ofDelimiter(" ")
                            .formatHex(data, at, Math.min(data.length, at + HEX_ROW))));
  }

  private static List<String> of(SupplementFile file) {
    List<String> all = of(Manifest.named("").withSupplement(file.supplement()), Supplement.EMPTY);
    // The first is the project's name, which is the manifest's to tell.
    var lines = new ArrayList<>(all.subList(1, all.size()));
    if (!file.guard().isEmpty()) {
      lines.add(SupplementFile.GUARD + ": " + Texts.printable(file.guard()));
    }
    return lines;
  }

  /** Both of a project's files. */
  public static List<String> ofProject(Path folder) {
    var lines = new ArrayList<>(of(folder.resolve(ProjectFolder.MANIFEST), folder));
    SavedSupplement saved = SavedSupplement.in(folder);
    lines.addAll(of(new SupplementFile(saved.content().supplement(), "")));
    return lines;
  }

  private static String mapOf(String subject, Phrases phrases) {
    return RowKey.parse(subject)
        .flatMap(phrases.titles()::mapOf)
        .map(map -> " on " + map)
        .orElse("");
  }

  /** Each line ends in a digest, so that it changes even when its rounded numbers do not. */
  private static List<String> of(Manifest manifest, Supplement labels) {
    var phrases = new Phrases(manifest, Manifest.named("").withSupplement(labels));
    var lines = new ArrayList<String>();
    new ManifestItems(manifest)
        .forEach(
            (item, value) -> {
              if (phrases.assetGroupOf(value).orElse(null) instanceof AssetGroup group) {
                if (group.head().equals(value)) {
                  lines.add(group.tag() + ": " + Phrases.of(group));
                }
                return;
              }
              String subject = item.subject(value);
              String title = phrases.title(item, value);
              boolean isTitled =
                  item.kind().compareTo(Item.Kind.EDIT) >= 0
                      && !title.equals(subject)
                      && !(value instanceof String);
              String digest =
                  value instanceof String
                      ? ""
                      : "  #" + Sha256.of(value.toString()).substring(0, CHECK_DIGITS);
              lines.add(
                  subject
                      + (isTitled ? " (" + title + mapOf(subject, phrases) + ")" : "")
                      + ": "
                      + (item.kind() == Item.Kind.MOD
                          ? Phrases.quoted(value)
                          : phrases.of(item, value))
                      + digest);
            });
    return lines;
  }
}
