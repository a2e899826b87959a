title: Clustering with k-means
mutation_penalty: 0.25
parts:
  assign_clusters: {points: 3}
  update_centroids: {points: 3}
  kmeans: {points: 4, uses: [assign_clusters, update_centroids]}
