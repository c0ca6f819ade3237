package org.dawnsmith.sample.internal.province;

import static org.dawnsmith.sample.internal.art.SharedSurfaces.BLUE;
import static org.dawnsmith.sample.internal.art.SharedSurfaces.BRICKS;
import static org.dawnsmith.sample.internal.art.SharedSurfaces.CREAM;
import static org.dawnsmith.sample.internal.art.SharedSurfaces.GREEN;
import static org.dawnsmith.sample.internal.art.SharedSurfaces.PINK;
import static org.dawnsmith.sample.internal.art.SharedSurfaces.RED;
import static org.dawnsmith.sample.internal.art.SharedSurfaces.SLATES;
import static org.dawnsmith.sample.internal.art.SharedSurfaces.TILES;
import static org.dawnsmith.sample.internal.art.SharedSurfaces.YELLOW;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Buildings;
import org.dawnsmith.sample.internal.art.Nature;
import org.dawnsmith.sample.internal.art.Noise;
import org.dawnsmith.sample.internal.art.Props;
import org.dawnsmith.sample.internal.art.Quayside;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.art.Towers;

/** The models that the province is built from, by what they are used for. */
record Kit(
    List<ArtModel> houses,
    List<ArtModel> warehouses,
    List<ArtModel> clutter,
    List<ArtModel> rocks,
    List<ArtModel> props,
    List<ArtModel> trees,
    List<ArtModel> bushes,
    ArtModel paving,
    ArtModel lampPost) {
  boolean isTree(ArtModel model) {
    return trees.stream().anyMatch(tree -> tree.name().equals(model.name()));
  }

  static Kit make() {
    List<RepeatingTexture> paints = List.of(RED, YELLOW, BLUE, GREEN, PINK, CREAM);
    var houses = new ArrayList<ArtModel>();
    var warehouses = new ArrayList<>(List.of(Buildings.warehouseWall()));
    var props = new ArrayList<>(List.of(Props.crate(), Props.barrel(), Props.bench()));
    for (RepeatingTexture paint : paints) {
      String colour = paint.name().replace("paint", "");
      houses.add(Buildings.townHouse(colour + "house", paint, TILES, 6, 2));
      houses.add(Buildings.townHouse(colour + "tall_house", paint, SLATES, 5.6, 3));
      houses.add(Buildings.townHouse(colour + "tenement", paint, TILES, 6.4, 4));
      houses.add(Buildings.cottage(colour + "cottage", paint, SLATES));
      warehouses.add(Buildings.warehouse(colour + "warehouse", BRICKS, SLATES, paint));
      props.add(Props.stall(colour + "stall", paint));
    }
    houses.add(Towers.windmill());
    List<ArtModel> rocks =
        IntStream.rangeClosed(1, 12).mapToObj(i -> Nature.rock("rock" + i, new Noise(i))).toList();
    ArtModel bollard = Quayside.bollard();
    List<ArtModel> clutter = rocks.stream().flatMap(rock -> Stream.of(bollard, rock)).toList();
    List<ArtModel> bushes =
        IntStream.rangeClosed(1, 9)
            .mapToObj(i -> Nature.bush("bush" + i, i % 4 != 0, 0.5 + 0.1 * i, 0.4 + 0.3 * (i % 3)))
            .toList();
    return new Kit(
        houses,
        warehouses,
        clutter,
        rocks,
        props,
        List.of(Nature.oak(), Nature.pine(), Nature.maple()),
        bushes,
        Quayside.quayBlock(),
        Quayside.lampPost());
  }
}
