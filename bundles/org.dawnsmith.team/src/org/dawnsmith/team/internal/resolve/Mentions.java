package org.dawnsmith.team.internal.resolve;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ScriptMentions;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.loose.LooseUsers;
import org.dawnsmith.team.internal.git.IncomingWork;
import org.dawnsmith.team.internal.git.IncomingWork.Line;
import org.dawnsmith.team.internal.git.IncomingWork.Work;

/** The places where scripts and payloads name a tag. Only a person can make these follow it. */
record Mentions(Workspace workspace, Tag tag) {

  /**
   * @param owner a script's path, a delta's tag or an asset's id
   * @param spot what tells it from the owner's others in any commit: a line's text, or an offset
   * @param line 0 if it is not known, or not in a script
   */
  record Mention(String owner, String spot, String clause, Kind kind, int line) {
    boolean isInScript() {
      return kind == Kind.SCRIPT;
    }

    boolean isIn(List<Mention> others) {
      return others.stream().anyMatch(it -> it.owner.equals(owner) && it.spot.equals(spot));
    }

    Problem problem(String cause, ProjectFolder folder) {
      return isInScript()
          ? Problem.error("this line names " + clause + cause + ". Correct or reword the line")
              .in(folder.root().resolve(owner), line)
          : Problem.error(clause + cause);
    }

    String words() {
      return isInScript() ? owner + " mentions " + clause : clause;
    }
  }

  enum Kind {
    SCRIPT,
    PAYLOAD,
    UNREADABLE
  }

  /** Those that one side has added. */
  List<Mention> madeBy(Work work, IncomingWork incoming) {
    List<Object> before = payloads(incoming.manifestAt(work.base()));
    List<Object> after = payloads(incoming.manifestAt(work.tip()));
    List<Mention> old = at(work.base(), incoming, without(before, after));
    return at(work.tip(), incoming, without(after, before)).stream()
        .filter(mention -> !mention.isIn(old))
        .toList();
  }

  /** Those of an earlier time that the project still has, with their places of today. */
  List<Mention> left(List<Mention> earlier, Manifest now) {
    if (earlier.isEmpty()) {
      return earlier;
    }
    return in(payloads(Optional.of(now))).stream()
        .filter(mention -> mention.kind != Kind.UNREADABLE && mention.isIn(earlier))
        .toList();
  }

  /** In the project's scripts and loose tags, and in the deltas and assets among some values. */
  List<Mention> in(Collection<Object> values) {
    List<Mention> found = inPayloads(values);
    for (LooseFile file : new LooseUsers(workspace.folder.looseFiles()).ofTags(List.of(tag))) {
      found.add(inLooseTag(file.path()));
    }
    for (ScriptMentions.Found line : ScriptMentions.of(List.of(tag), workspace.folder.root())) {
      found.add(new Mention(line.path(), line.text(), tag.toString(), Kind.SCRIPT, line.line()));
    }
    return found;
  }

  private List<Mention> at(String commit, IncomingWork incoming, List<Object> payloads) {
    List<Mention> found = inPayloads(payloads);
    incoming.looseTagsNaming(tag, commit).forEach(path -> found.add(inLooseTag(path)));
    for (Line line : incoming.linesWith(tag.toString(), decimal(), commit)) {
      found.add(new Mention(line.file(), line.text(), tag.toString(), Kind.SCRIPT, 0));
    }
    return found;
  }

  private Mention inLooseTag(String path) {
    String clause = "the loose tag " + Texts.quote(LooseFile.nameOf(path)) + " names " + tag;
    return new Mention(path, "", clause, Kind.PAYLOAD, 0);
  }

  private List<Mention> inPayloads(Collection<Object> values) {
    var found = new ArrayList<Mention>();
    for (Object value : values) {
      if (value instanceof Change change) {
        String owner = change.tag().toString();
        found.addAll(inBytes(owner, "the byte delta of " + owner, () -> workspace.bytesOf(change)));
      } else if (value instanceof Asset asset && asset.entry() instanceof Asset.NativeEntry entry) {
        String name = "the asset " + Texts.quote(asset.name());
        if (entry.reference() == tag.value()) {
          found.add(
              new Mention(
                  asset.id(), "partner", name + " is the partner of " + tag, Kind.PAYLOAD, 0));
        }
        if (!AssetLinks.isPlainData(entry)) {
          found.addAll(inBytes(asset.id(), name, () -> workspace.bytesOf(asset)));
        }
      }
    }
    return found;
  }

  private List<Mention> inBytes(String owner, String name, Supplier<byte[]> content) {
    var found = new ArrayList<Mention>();
    try {
      TagData data = TagData.wrap(tag, content.get());
      for (int at = 0; at <= data.length() - Integer.BYTES; at++) {
        if (data.i32(at) == tag.value()) {
          String spot = "0x" + Numbers.shortHex(at);
          found.add(
              new Mention(owner, spot, name + " holds " + tag + " at " + spot, Kind.PAYLOAD, 0));
        }
      }
    } catch (Refusal e) {
      GitRunner.requireAnswer(e);
      String clause = name + " may hold " + tag + " (" + e.getMessage() + ")";
      found.add(new Mention(owner, "", clause, Kind.UNREADABLE, 0));
    }
    return found;
  }

  private String decimal() {
    return Integer.toUnsignedString(tag.value());
  }

  private static List<Object> payloads(Optional<Manifest> manifest) {
    var payloads = new ArrayList<Object>();
    if (manifest.isPresent()) {
      payloads.addAll(manifest.get().changes().values());
      payloads.addAll(manifest.get().assets());
    }
    return payloads;
  }

  private static List<Object> without(List<Object> values, List<Object> others) {
    return values.stream().filter(value -> !others.contains(value)).toList();
  }
}
