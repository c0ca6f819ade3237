package org.dawnsmith.ui.internal.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.Removal;
import org.dawnsmith.ui.internal.build.BuildReport.Line;

/** Puts receipts and deliveries into words: warnings and notes first, then what was written. */
final class Reports {
  private Reports() {}

  static BuildReport built(Receipt receipt) {
    return new BuildReport(
        "Built " + Numbers.count(receipt.packages().size(), "package") + " in " + receipt.folder(),
        Optional.of(receipt.folder()),
        Stream.of(
                receipt.warnings().stream().map(Line::of),
                notes(receipt.contents().objectEditNotes()),
                contents(receipt))
            .flatMap(lines -> lines)
            .toList());
  }

  static BuildReport delivered(String verb, Delivery delivery) {
    Path path = delivery.path();
    var lines = new ArrayList<Line>();
    delivery.warnings().forEach(warning -> lines.add(Line.of(warning)));
    notes(delivery.notes()).forEach(lines::add);
    delivery.receipt().ifPresent(receipt -> contents(receipt).forEach(lines::add));
    group("Files", delivery.files(), file -> Line.of("mod-package", file)).forEach(lines::add);
    return new BuildReport(
        verb + " " + delivery.mod().id() + " " + delivery.mod().version() + " as " + path,
        Optional.of(Files.isDirectory(path) ? path : path.getParent()),
        lines);
  }

  static BuildReport removed(Removal removal) {
    return new BuildReport(
        "Removed "
            + removal.folders().stream().map(Path::toString).collect(Collectors.joining(" and ")),
        Optional.empty(),
        removal.warnings().stream().map(Line::of).toList());
  }

  private static Stream<Line> notes(List<String> notes) {
    return notes.stream().map(note -> Line.of("note", note));
  }

  private static Stream<Line> contents(Receipt receipt) {
    Receipt.Contents contents = receipt.contents();
    return Stream.of(
            group(
                "Packages",
                receipt.packages(),
                built ->
                    Line.of(
                        "mod-package", built.path().getFileName() + ", SHA-256 " + built.sha256())),
            group("Object edits", contents.objectEdits(), Reports::edit),
            group(
                "Changed tags",
                contents.changedTags(),
                tag -> Line.about("receipt-entry", tag, tag.toString())),
            group(
                "Added assets",
                contents.addedAssets(),
                asset ->
                    Line.about(
                        "receipt-entry",
                        asset.tag(),
                        asset.tag() + " in " + asset.packageFile().getFileName())),
            group(
                "Generated entries",
                contents.generatedAssets(),
                asset -> Line.of("receipt-entry", asset.tag() + " " + asset.id())),
            group(
                "Source assets, which are not built",
                contents.sourceAssetsNotBuilt(),
                asset -> Line.of("note", asset.name())),
            group(
                "Installed files that the packages need",
                receipt.requiredPredecessors(),
                file -> Line.of("mod-package", file)))
        .flatMap(lines -> lines);
  }

  private static Line edit(Receipt.BuiltEdit edit) {
    String name =
        edit.name() instanceof String given ? given + " (" + edit.target() + ")" : edit.target();
    return Line.about("receipt-entry", edit.target(), name + ": " + edit.change());
  }

  private static <T> Stream<Line> group(String title, List<T> items, Function<T, Line> line) {
    return items.isEmpty()
        ? Stream.empty()
        : Stream.of(
            new Line(
                "world-folder",
                title + " (" + items.size() + ")",
                Optional.empty(),
                items.stream().map(line).toList()));
  }
}
