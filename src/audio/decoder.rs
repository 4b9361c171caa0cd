//! Decodes a built-in piece of music a packet at a time.
//!
//! `kira` has such a decoder, but it keeps its state over a seek, which puts stray samples into a loop's seam.

use std::io::Cursor;

use kira::{
    Frame,
    sound::{FromFileError, streaming::Decoder},
};
use symphonia::{
    core::{
        codecs::{CodecParameters, audio::AudioDecoder},
        formats::FormatReader,
        io::MediaSourceStream,
    },
    default::{codecs::VorbisDecoder, formats::OggReader},
};

pub struct OggDecoder {
    file: &'static [u8],
    packets: OggReader<'static>,
    vorbis: VorbisDecoder,
    sample_rate: u32,
    frames: usize,
}

impl OggDecoder {
    pub fn open(file: &'static [u8]) -> Result<Self, FromFileError> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let packets = OggReader::try_new(source, Default::default())?;
        let track = packets.tracks().first().ok_or(FromFileError::NoDefaultTrack)?;
        let Some(CodecParameters::Audio(codec)) = &track.codec_params else {
            return Err(FromFileError::NoDefaultTrack);
        };
        let vorbis = VorbisDecoder::try_new(codec, &Default::default())?;
        let (sample_rate, frames) = codec.sample_rate.zip(track.num_frames).ok_or(FromFileError::UnknownSampleRate)?;
        Ok(Self { file, packets, vorbis, sample_rate, frames: frames as usize })
    }
}

impl Decoder for OggDecoder {
    type Error = FromFileError;

    fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    fn num_frames(&self) -> usize {
        self.frames
    }

    fn decode(&mut self) -> Result<Vec<Frame>, FromFileError> {
        let packet = self.packets.next_packet()?.ok_or(FromFileError::UnknownDuration)?;
        let mut channels: Vec<Vec<f32>> = Vec::new();
        self.vorbis.decode(&packet)?.copy_to_vecs_planar(&mut channels);
        let (left, right) =
            channels.first().zip(channels.last()).ok_or(FromFileError::UnsupportedChannelConfiguration)?;
        Ok(left.iter().zip(right).map(|(&left, &right)| Frame::new(left, right)).collect())
    }

    /// Always goes to the start, from which `kira` decodes on to the frame that it wants.
    fn seek(&mut self, _: usize) -> Result<usize, FromFileError> {
        *self = Self::open(self.file)?;
        Ok(0)
    }
}
