package org.dawnsmith.compiler.internal.steps;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.compiler.InstalledRule;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.dawnsmith.packages.internal.cache.ResultCache;

/**
 * The parts of rules' calls in the user's cache, for one compile.
 *
 * <p>A part's key holds its edits. Its record holds digests of the bytes that it read, and is used
 * only if they are the same now. A fact that a rule remembers hides which of the baseline's tags it
 * came from, so there the digest is of all the project's entries that the compile may have asked
 * about so far. A changed texture, or a model that nothing places, thus leaves every part good.
 */
public final class CachedParts implements AutoCloseable {
  private final ResultCache cache;
  private final BaselineMemo memo;
  private final boolean isBuild;
  private final Lazy<String> keys;
  private final Map<BaselineQuestions, String> answers = new HashMap<>();
  private final Map<TagData, String> digests = new IdentityHashMap<>();

  /** What a part did. */
  public record Outcome(List<PartRecord.Write> writes, List<Problem> notes, List<String> answer) {}

  private record Input(Tag tag, String digest) {}

  public CachedParts(Installation game, BaselineMemo memo, boolean isBuild) {
    cache = ResultCache.of(game);
    this.memo = memo;
    this.isBuild = isBuild;
    keys = new Lazy<>(memo.baseline().catalog()::digestOfKeys);
  }

  public String keyOf(InstalledRule rule, String name, List<ObjectEdit> edits) {
    CacheWriter key = cache.keyOf(rule.toString()).put(name).put(isBuild).put(keys.get());
    return key.putAll(edits, edit -> put(edit, key)).digest();
  }

  /** The outcome of a part that would read the same again. Those tags then count as read. */
  public Optional<Outcome> find(String key, RuleCatalog current) {
    if (!(cache.find(key).orElse(null) instanceof CacheReader in)) {
      return Optional.empty();
    }
    var asked = BaselineQuestions.read(in);
    String ofBaseline = in.text();
    List<Input> inputs = in.all(() -> new Input(in.tag(), in.text()));
    if (!ofBaseline.equals(answersTo(asked))
        || !inputs.stream()
            .allMatch(input -> input.digest.equals(digestOf(current.peek(input.tag))))
        || !in.all(in::number).stream().allMatch(current::isUnwritten)) {
      return Optional.empty();
    }
    memo.countAsAsked(asked);
    inputs.forEach(input -> current.item(input.tag));
    return Optional.of(
        new Outcome(
            in.all(
                () -> new PartRecord.Write(TagData.wrap(in.tag(), in.bytes()), in.all(in::text))),
            in.all(in::problem),
            in.all(in::text)));
  }

  public void put(String key, PartRecord part, List<Problem> notes, List<String> answer) {
    BaselineQuestions asked = memo.asked();
    var out = new CacheWriter();
    asked.writeTo(out);
    out.put(answersTo(asked))
        .putAll(
            part.inputs.entrySet(), read -> out.put(read.getKey()).put(digestOf(read.getValue())))
        .putAll(part.searchedClasses, out::put)
        .putAll(
            part.writes,
            write ->
                out.put(write.data().tag())
                    .put(write.data().toArray())
                    .putAll(write.causes(), out::put))
        .putAll(notes, out::put)
        .putAll(answer, out::put);
    cache.put(key, out);
  }

  @Override
  public void close() {
    cache.close();
  }

  private static void put(ObjectEdit edit, CacheWriter key) {
    RowRef row = edit.target();
    key.put(edit.kind()).putOrNull(edit.name()).put(row.key().toString());
    key.put(row.length()).put(row.index()).putLong(row.identity()).put(row.sha256());
    key.put(edit.model() != null).put(Objects.requireNonNullElse(edit.model(), Tag.NONE));
    Values values = edit.values();
    key.put(values.position() != null).put(values.rotation() != null).put(values.scale() != null);
    key.put(values.over(Pose.IDENTITY)).put(values.bounds() != null);
    if (values.bounds() instanceof Box bounds) {
      key.put(bounds.min()).put(bounds.max());
    }
  }

  private String digestOf(Optional<OverlayCatalog.Item> item) {
    return item.map(
            found -> new CacheWriter().put(found.entry()).put(digestOf(found.data())).digest())
        .orElse("");
  }

  private String digestOf(TagData data) {
    return digests.computeIfAbsent(data, TagData::sha256);
  }

  private String answersTo(BaselineQuestions asked) {
    return answers.computeIfAbsent(asked, this::digestOfBaseline);
  }

  /** Of what the baseline may have answered otherwise than the game. */
  private String digestOfBaseline(BaselineQuestions asked) {
    OverlayCatalog baseline = memo.baseline().catalog();
    var out = new CacheWriter();
    for (Tag tag : baseline.overlaid()) {
      Entry entry = baseline.entry(tag);
      if (asked.mayHaveRead(entry)
          || asked.mayHaveFound(entry)
              && !memo.baseline().installed().find(tag).equals(Optional.of(entry))) {
        out.put(entry).put(asked.mayHaveRead(entry) ? digestOf(baseline.read(tag)) : "");
        out.put(entry.origin() == Entry.Origin.INSTALLED ? "" : baseline.name(tag).orElse(""));
      }
    }
    return out.digest();
  }
}
